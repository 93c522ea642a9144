import "../no-eval.js";

// Some browsers run a worker's first script again if another imports it, so it holds nothing to import.
const answering = import("./answering.js");
answering.catch(reportError);
addEventListener("message", async ({ data }) => (await answering).hear(data));
