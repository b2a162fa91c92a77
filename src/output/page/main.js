import { Catalog } from "./catalog.js";
import { allCommands } from "./commands.js";
import { watchFind, watchKeys, watchStrips } from "./controls.js";
import { byId } from "./dom.js";
import { Explorer } from "./explorer.js";
import { FunctionList } from "./list.js";
import { isNarrow, showList } from "./panels.js";
import { watchPointer } from "./pointing.js";
import { Theme } from "./theme.js";

/**
 * @param {Catalog} catalog
 * @param {Theme} theme
 */
function explore(catalog, theme) {
  const explorer = new Explorer(catalog, (entry) => list.setCurrent(entry));
  /** @type {string | null} */
  let walkedTo = null;
  const list = new FunctionList(catalog, (entry, how) => {
    if (how === "pick" && isNarrow()) showList(false);
    // A walk down the list by key leaves one entry in the history, not one for each function.
    const walksOn = how === "walk" && walkedTo === location.hash;
    if (entry !== explorer.entry) explorer.open(entry, !walksOn);
    if (how === "pick") byId("stage").focus();
    walkedTo = how === "walk" ? location.hash : null;
  });
  theme.onChange = () => explorer.stage.redraw();
  watchKeys(allCommands(explorer, list, theme));
  watchPointer(explorer);
  watchFind(explorer);
  watchStrips();
  addEventListener("popstate", () => {
    walkedTo = null;
    explorer.restore();
  });
  explorer.restore();
}

function startPage() {
  const theme = new Theme();
  const catalog = new Catalog();
  if (catalog.entries.length === 0) {
    byId("notice").textContent =
      document.getElementById("why-empty")?.textContent ?? "There is nothing to draw.";
    return;
  }
  byId("notice").hidden = true;
  byId("app").hidden = false;
  showList(!isNarrow());
  explore(catalog, theme);
}

startPage();
