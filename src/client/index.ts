export type { CloseReason } from '../session/protocol.js';
export { connect, type ConnectOptions } from './connect.js';
export { ConnectionError, type Connection } from './connection.js';
export { connectLocally, type LocalConnection, type LocalOptions } from './local.js';
