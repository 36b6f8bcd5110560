import gameStyles from '@2048/react/styles.css?inline';
import hostStyles from './element.css?inline';

type View = typeof globalThis;

/** Browsers ignore `@property` in a shadow root, and the game needs one for forced dark mode. */
function registerProperties(view: View, sheet: CSSStyleSheet): void {
  for (const rule of sheet.cssRules) {
    // Firefox before 128 has no such rules.
    if (!view.CSSPropertyRule || !(rule instanceof view.CSSPropertyRule)) continue;
    const { name, syntax, inherits, initialValue } = rule;
    try {
      view.CSS.registerProperty({ name, syntax, inherits, initialValue: initialValue ?? '' });
    } catch {
      // Another element in this window has registered it.
    }
  }
}

/** Unlike a <style>, this is allowed under a strict Content-Security-Policy. */
export function createSheet(view: View): CSSStyleSheet {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(hostStyles + gameStyles);
  registerProperties(view, sheet);
  return sheet;
}
