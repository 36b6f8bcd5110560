// What the page around a game says about a key or a drag.
import { isPlainPress } from './keys.js';

function withRoles(...roles: string[]): string[] {
  return roles.map((role) => `[role=${role}]`);
}

/** Places that the player has turned to in place of this game. */
const elsewhere = ['.g2048-root', 'dialog', ...withRoles('dialog', 'alertdialog')];
const fields = ['textarea', 'select', '[contenteditable]:not([contenteditable=false])'];

const takesKeys = [
  ...elsewhere,
  ...fields,
  'input:not([type=button],[type=submit],[type=reset],[type=image])',
  // A stray letter on its Send button must not undo the win that it is about.
  'form',
  'audio',
  'video',
  ...withRoles('textbox', 'searchbox', 'combobox', 'spinbutton', 'slider'),
  ...withRoles('checkbox', 'switch', 'radiogroup', 'radio', 'tablist', 'tab'),
  ...withRoles('listbox', 'option', 'menu', 'menubar', 'menuitem', 'toolbar'),
  ...withRoles('tree', 'treegrid', 'grid', 'application'),
  // Whatever else was given a role and the focus, such as a panel that scrolls.
  '[role][tabindex]:not([role=button],[role=link])',
].join();

/** These have such roles too, but are the game's own. */
const ownParts = '.g2048-board,.g2048-overlay,.g2048-prompt';

const takesDrags = [
  ...elsewhere,
  ...fields,
  'input:not([type=button],[type=submit],[type=reset],[type=image],[type=checkbox],[type=radio])',
  'audio[controls]',
  'video[controls]',
  '[draggable=true]',
  ...withRoles('slider', 'scrollbar'),
].join();

/** `instanceof` would miss the elements of an iframe. */
export function isElement(node: EventTarget): node is Element {
  return 'classList' in node;
}

/** An element and all that holds it, through slots and shadow roots. */
function ancestryOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? hostOf(element.parentNode);
  return parent ? [element, ...ancestryOf(parent)] : [element];
}

/** A document may have a `host` too: the form or the iframe of that name. */
function isShadowRoot(node: Node): node is ShadowRoot {
  return node.nodeType === node.DOCUMENT_FRAGMENT_NODE && 'host' in node;
}

function hostOf(node: Node | null): Element | undefined {
  return node && isShadowRoot(node) ? node.host : undefined;
}

/** The elements from an event's target up to, and not with, the first that holds the game. */
function pathApartFrom(root: Element, event: Event): Element[] {
  const ancestors = new Set(ancestryOf(root));
  // The path, unlike `target`, sees into shadow roots.
  const path = event.composedPath().filter(isElement);
  const shared = path.findIndex((element) => ancestors.has(element));
  return shared < 0 ? path : path.slice(0, shared);
}

/** Whether a key was pressed in a field, a widget, a dialog or another game. */
export function isOthersKey(event: KeyboardEvent, root: Element): boolean {
  return pathApartFrom(root, event).some(
    (element) => !element.matches(ownParts) && element.matches(takesKeys),
  );
}

/** Whether a key is the Space or the Enter that presses one of the game's buttons. */
export function pressesOwnButton(event: KeyboardEvent): boolean {
  const [target] = event.composedPath().filter(isElement);
  const presses = isPlainPress(event) && [' ', 'Enter'].includes(event.key);
  return presses && !!target?.matches('button[data-part]');
}

/** Whether a pointer went down on something in `area` that needs the drag for itself. */
export function isOthersDrag(event: PointerEvent, area: Element): boolean {
  // React also passes up the events of a portal, which lies elsewhere on the page.
  if (!event.composedPath().includes(area)) return true;
  return pathApartFrom(area, event).some((element) => element.matches(takesDrags));
}

function isVisible(element: Element): boolean {
  // jsdom has no such method. The option has had both names.
  const options = { visibilityProperty: true, checkVisibilityCSS: true };
  if (element.checkVisibility?.(options) !== false) return true;
  // With `display: contents` it has no box of its own, and is as visible as its children.
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  return style?.display === 'contents' && [...element.children].some(isVisible);
}

function isModal(element: Element): boolean {
  return element.matches('dialog[open]') && element.matches(':modal');
}

function isInert(element: Element): boolean {
  for (const ancestor of ancestryOf(element)) {
    if (ancestor.hasAttribute('inert')) return true;
    // A modal dialog escapes whatever is inert around it.
    if (isModal(ancestor)) return false;
  }
  return [...element.ownerDocument.querySelectorAll('dialog')].some(isModal);
}

/** False while the page hides the game, makes it inert or lays a modal dialog over it. */
export function isWithinReach(root: Element): boolean {
  return !isInert(root) && isVisible(root);
}
