// What the other layers use, and users do not see.
export { listen } from './listen.js';
export { createLogger } from './log.js';
export { pageRoutes } from './pages.js';
