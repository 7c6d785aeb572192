/** A scenario or a saved game as it is uploaded, with the picture that it names. */
export interface ScenarioFiles {
  file: File;
  picture?: File;
}

export function formOf({ file, picture }: ScenarioFiles): FormData {
  const form = new FormData();
  form.append('file', file);
  if (picture) form.append('picture', picture);
  return form;
}
