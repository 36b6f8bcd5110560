import {
  Children,
  cloneElement,
  forwardRef,
  isValidElement,
  type ButtonHTMLAttributes,
  type ReactElement,
  type Ref,
} from 'react';
import { joinClasses, mergeProps } from './props.js';
import { useMergedRefs } from './use-merged-refs.js';

type SlotProps = ButtonHTMLAttributes<HTMLButtonElement>;
type ChildProps = SlotProps & { ref?: Ref<HTMLButtonElement> };

/** React 18 keeps a ref on the element. React 19 keeps it in the props, and warns of the old way. */
function refOf(child: ReactElement<ChildProps>): Ref<HTMLButtonElement> | undefined {
  const onElement = Object.getOwnPropertyDescriptor(child, 'ref')?.value;
  return onElement ?? Object.getOwnPropertyDescriptor(child.props, 'ref')?.value;
}

/** Renders its one child as the button: the child's own props win, and its handlers run first. */
export const Slot = /* @__PURE__ */ forwardRef<HTMLButtonElement, SlotProps>(function Slot(
  { children, type, disabled, ...props },
  ref,
) {
  // This also unwraps an element that a server component sent lazily.
  const [child, ...others] = Children.toArray(children);
  if (!isValidElement<ChildProps>(child) || others.length > 0) {
    throw new Error('<GameButton asChild> needs exactly one element as its child.');
  }
  const refs = useMergedRefs(ref, refOf(child));
  const isDisabled = disabled || child.props.disabled;
  const isOtherTag = typeof child.type === 'string' && child.type !== 'button';
  const state = isOtherTag
    ? { 'aria-disabled': isDisabled }
    : { type: child.props.type ?? type, disabled: isDisabled };
  return cloneElement(child, {
    ...mergeProps(props, child.props),
    ...state,
    className: joinClasses(props.className, child.props.className) || undefined,
    style: props.style ? { ...props.style, ...child.props.style } : child.props.style,
    ref: refs,
  });
});
