import type { ReactElement } from 'react';
import type { Bar } from '../../data/stats.js';
import { grouped } from '../../locales/index.js';
import { useText } from '../../ui/language.js';

/** A bar chart that is a table underneath, so that a screen reader gets the figures. */
export function TileChart({ bars }: { bars: readonly Bar[] }): ReactElement {
  const t = useText('stats');
  const most = Math.max(...bars.map((bar) => bar.games));
  const width = (games: number): string => `${(82 * games) / most}%`;
  return (
    <>
      <table className="tile-chart">
        <caption>{t.chart}</caption>
        <tbody>
          {bars.toReversed().map(({ tile, games, assisted }) => (
            <tr key={tile}>
              <th scope="row">{tile}</th>
              <td>
                <span className="bar" style={{ width: width(games - assisted) }} />
                <span className="bar assisted" style={{ width: width(assisted) }} />
                <b>{grouped(games)}</b>
                {assisted > 0 && <span className="unseen">{t.ofWhich(assisted)}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {bars.some((bar) => bar.assisted) && (
        <p className="legend row muted" aria-hidden>
          <span className="bar" />
          <span>{t.alone}</span>
          <span className="bar assisted" />
          <span>{t.assisted}</span>
        </p>
      )}
    </>
  );
}
