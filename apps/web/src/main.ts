import "./no-eval.js";
import "./styles/index.css";

// Not a plain import, which the bundler could put ahead of the setting above.
void import("./start.js").then(({ start }) => start());
