import type { DataPath } from '../../../kernel/index.ts';
import { Group } from '../forms/schema-field.tsx';
import { valueAt } from '../model/data.ts';
import { groupAt } from '../model/shape.ts';
import { useEditor } from '../use-editor.ts';

interface FileFieldsProps {
  path?: DataPath;
  /** Those that this game's schema lacks are left out. */
  names: readonly string[];
  labels?: Record<string, string>;
  usual?: unknown;
}

/** Some fields of the scenario, or of a part of it. */
export function FileFields({ path = [], ...rest }: FileFieldsProps) {
  const { game, file, set } = useEditor();
  return (
    <Group
      shape={groupAt(game.shape, path)}
      path={path}
      value={valueAt(file, path)}
      onChange={(value) => set(path, value)}
      {...rest}
    />
  );
}
