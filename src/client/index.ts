export type { CloseReason } from '../session/index.js';
export { connect, type ConnectOptions } from './connect.js';
export { ConnectionError, type Connection } from './connection.js';
export { connectLocally, type LocalConnection, type LocalOptions } from './local.js';
export { SteerInput, type SteerInputOptions } from './steer-input.js';
