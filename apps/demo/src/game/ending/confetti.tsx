import type { CSSProperties, ReactElement } from 'react';

const colours = ['#ffcf4a', '#5cecdc', '#24d1f2', '#a98bff', '#ff7aa8'];
/** Pieces that are this far apart spread evenly, as a sunflower's seeds do. */
const goldenAngle = 137.5;

const pieces = Array.from({ length: 44 }, (_, index): CSSProperties & Record<string, unknown> => ({
  '--angle': `${index * goldenAngle}deg`,
  '--reach': `${14 + 5.5 * Math.sqrt(index)}cqmin`,
  background: colours[index % colours.length],
}));

/** One burst, which reduced motion leaves out. */
export function Confetti(): ReactElement {
  return (
    <div className="confetti" aria-hidden>
      {pieces.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
