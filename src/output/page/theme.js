import { forgetPaints } from "./palette.js";

const THEME_KEY = "graph-theme";

/** Light or dark: the system's choice, until the user makes the other. */
export class Theme {
  onChange = () => {};
  #system = matchMedia("(prefers-color-scheme: dark)");
  /** @type {string | null} */
  #chosen = null;

  constructor() {
    try {
      this.#chosen = localStorage.getItem(THEME_KEY);
    } catch {
      // Some browsers deny storage to a file.
    }
    this.#system.addEventListener("change", () => this.#apply());
    this.#apply();
  }

  toggle() {
    const other = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    this.#chosen = other === this.#systemTheme() ? null : other;
    this.#apply();
    try {
      if (this.#chosen) localStorage.setItem(THEME_KEY, this.#chosen);
      else localStorage.removeItem(THEME_KEY);
    } catch {
      // The choice then lasts until the page is closed.
    }
  }

  #systemTheme() {
    return this.#system.matches ? "dark" : "light";
  }

  #apply() {
    document.documentElement.dataset.theme = this.#chosen ?? this.#systemTheme();
    forgetPaints();
    this.onChange();
  }
}
