import { DARK, LIGHT, type Pen } from "@lobber/render/layers";
import { computed, signal } from "@preact/signals";
import { scale } from "./camera.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
export const palette = signal(prefersDark.matches ? DARK : LIGHT);
prefersDark.addEventListener("change", ({ matches }) => {
  palette.value = matches ? DARK : LIGHT;
});

export const pen = computed((): Pen => ({ scale: scale.value, palette: palette.value }));
