export const SERVER_FULL = 'The server is full. Try again in a moment.';
export const TABLES_FULL = 'Every table is in use. Try again in a moment.';
