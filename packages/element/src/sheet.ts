import gameStyles from '@2048/react/styles.css?inline';
import hostStyles from './element.css?inline';

type View = typeof globalThis;

/** A sheet belongs to one document, so an iframe or a popup needs its own. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Browsers ignore `@property` in a shadow root, and the game needs one for forced dark mode. */
function registerProperties(view: View, sheet: CSSStyleSheet): void {
  for (const rule of sheet.cssRules) {
    // Firefox before 128 has no such rules.
    if (!view.CSSPropertyRule || !(rule instanceof view.CSSPropertyRule)) continue;
    const { name, syntax, inherits, initialValue } = rule;
    try {
      view.CSS.registerProperty({ name, syntax, inherits, initialValue: initialValue ?? '' });
    } catch {
      // Another copy of the script has registered it.
    }
  }
}

function createSheet(view: View): CSSStyleSheet {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(hostStyles + gameStyles);
  registerProperties(view, sheet);
  return sheet;
}

/** Unlike a <style>, an adopted sheet is allowed under a strict Content-Security-Policy. */
export function adoptStyles(shadow: ShadowRoot): void {
  const { ownerDocument } = shadow;
  // jsdom adopts no sheets, and draws nothing.
  if (!ownerDocument.defaultView || !shadow.adoptedStyleSheets) return;
  const sheet = sheets.get(ownerDocument) ?? createSheet(ownerDocument.defaultView);
  sheets.set(ownerDocument, sheet);
  shadow.adoptedStyleSheets = [sheet];
}
