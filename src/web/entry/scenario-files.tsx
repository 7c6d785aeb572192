import { Field } from '../ui/fields.tsx';

export function ScenarioFileFields() {
  return (
    <>
      <Field label="File">
        <input required type="file" name="file" />
      </Field>
      <Field label="Map picture" hint="Only if the scenario names one.">
        <input type="file" name="picture" accept="image/*" />
      </Field>
    </>
  );
}

/** A file input that was left empty still sends a nameless file. */
export function chosenFiles(form: HTMLFormElement): FormData {
  const files = new FormData();
  for (const [name, file] of new FormData(form)) if (file instanceof File && file.name) files.append(name, file);
  return files;
}
