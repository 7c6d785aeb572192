import { isMainThread } from 'node:worker_threads';
import { InputError } from '../../kernel/index.ts';
import { workerFor } from '../pool.ts';

export default workerFor({
  double: (value) => ({ doubled: value * 2, isMainThread }),
  complain: (text) => {
    throw new InputError(text);
  },
  spin: () => {
    for (;;);
  },
  crash: () => {
    throw new TypeError('A fault of ours.');
  },
});
