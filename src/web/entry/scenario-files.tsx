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

export function MapAndRosterFields() {
  return (
    <>
      <Field label="Map picture" hint="PNG, JPEG, WebP or GIF. You line its grid up in the editor.">
        <input type="file" name="picture" />
      </Field>
      <Field
        label="Roster or save"
        hint="CSV, xlsx, the roster bot's export, or a Tabletop Simulator save. Either file can wait."
      >
        <input type="file" name="file" />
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
