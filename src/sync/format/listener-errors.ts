/**
 * What a replica's listeners have thrown, once it had taken a message whole. Over a direct call such an error comes
 * out of the host's `send`, and the host must tell it from a channel that has failed.
 */
export const listenerErrors = new WeakSet<object>();
