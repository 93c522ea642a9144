export { type FileKind, recognise } from "./file/recognise.js";
export { type FoundryImport, fromFoundry } from "./from-foundry.js";
export { type Imported, type ImportFile, type ImportOptions, importFiles } from "./import-files.js";
export { type ImportedParty, importParty } from "./import-party.js";
export type { Picture } from "./map/picture.js";
