export { emptyDatabase, ENGINES } from './empty-database.js';
