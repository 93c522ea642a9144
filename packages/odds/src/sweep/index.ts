// The arithmetic of a sweep's values, for whatever reads or presents them. This entry is not public API.
export { tidied } from "../report.js";
export { meanOver } from "./mean-over.js";
export { readAmount, readValues } from "./values.js";
