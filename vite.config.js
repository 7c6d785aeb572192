import react from '@vitejs/plugin-react';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

// `npx vite` serves the page from source, and passes its requests on to a running `sandtable serve`.
const api = process.env.SANDTABLE_API ?? 'http://127.0.0.1:4747';
// The server reads this too, so a page can be built and served from somewhere other than dist/.
const page = process.env.SANDTABLE_PAGE;

export default defineConfig({
  root: 'src/web',
  plugins: [react()],
  build: {
    outDir: page ? resolve(page) : '../../dist/web',
    emptyOutDir: !page,
    // The server's content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // The military symbols are one library of this size.
    chunkSizeWarningLimit: 1200,
  },
  server: { proxy: { '^/api/(?!.*\\.ts$)': { target: api } } },
});
