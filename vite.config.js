import react from '@vitejs/plugin-react';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';
import { BROWSERS } from './scripts/browsers.js';

// `npx vite` serves the page from source, and passes its requests on to a running `sandtable serve`.
const api = process.env.SANDTABLE_API ?? 'http://127.0.0.1:4747';
// The server reads this too, so a page can be built and served from somewhere other than dist/.
const page = process.env.SANDTABLE_PAGE;

/** Writes each script and style sheet gzipped too, for the server to send instead. */
const gzipped = {
  name: 'gzipped',
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(resolve(dir, `${name}.gz`), gzipSync(readFileSync(resolve(dir, name))));
    }
  },
};

export default defineConfig({
  root: 'src/web',
  plugins: [react(), gzipped],
  build: {
    target: BROWSERS.map(({ vite, version }) => vite + version),
    outDir: page ? resolve(page) : '../../dist/web',
    emptyOutDir: !page,
    // The server's content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // The military symbols are one library of this size.
    chunkSizeWarningLimit: 1200,
  },
  // The page's own api/ folder shares the prefix.
  server: { proxy: { '^/api/(?![\\w-]+\\.tsx?\\b)': { target: api } } },
});
