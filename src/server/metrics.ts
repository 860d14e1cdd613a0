import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** This process's Prometheus metrics. `serve` shows them at /metrics. */
export const metricsRegistry: Registry = new Registry();
const registers = [metricsRegistry];

export const metrics = {
  rooms: new Gauge({ name: 'hitframe_rooms', help: 'Rooms with a running match.', registers }),
  clients: new Gauge({ name: 'hitframe_clients', help: 'Connected players and spectators.', registers }),
  tickSeconds: new Histogram({
    name: 'hitframe_tick_seconds',
    help: "Time taken by one room's tick, sending included.",
    buckets: [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1],
    registers,
  }),
  sentBytes: new Counter({ name: 'hitframe_sent_bytes_total', help: 'Bytes sent to clients.', registers }),
  receivedBytes: new Counter({
    name: 'hitframe_received_bytes_total',
    help: 'Bytes received from clients.',
    registers,
  }),
  refusals: new Counter({
    name: 'hitframe_refusals_total',
    help: 'Clients and requests turned away.',
    labelNames: ['reason'],
    registers,
  }),
  ignored: new Counter({
    name: 'hitframe_ignored_messages_total',
    help: 'Messages that were malformed or of an unknown type.',
    registers,
  }),
  gameErrors: new Counter({
    name: 'hitframe_game_errors_total',
    help: 'Rooms ended by an error in the game.',
    registers,
  }),
};
