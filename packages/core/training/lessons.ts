// A lesson is a handful of boards that one search might have to choose among, with the teacher's
// verdict on each. A small evaluator does best when it spends its weights on such choices alone.
import type { Rules } from '../src/index.js';
import { Playout } from './playout.js';
import { judge, toRisk } from './teacher.js';

export const mostBoards = 12;
/** The count of boards, then each one's two halves and its log-odds in thousandths. */
export const lessonLength = 1 + 3 * mostBoards;

interface Choice {
  top: number;
  bottom: number;
  odds: number;
}

/** The boards that the legal moves leave, best first. */
function listChoices(teacher: Float32Array, playout: Playout): Choice[] {
  const choices: Choice[] = [];
  for (let at = 2 * playout.listSlides() - 2; at >= 0; at -= 2) {
    const top = playout.slides[at]!;
    const bottom = playout.slides[at + 1]!;
    choices.push({ top, bottom, odds: judge(teacher, top, bottom) });
  }
  return choices.sort((a, b) => a.odds - b.odds);
}

/** The boards that lie `turns` beyond `choice`, along mostly good moves. */
function lookBeyond(
  teacher: Float32Array,
  scout: Playout,
  choice: Choice,
  turns: number,
): Choice[] {
  scout.visit(choice.top, choice.bottom);
  const choices = listChoices(teacher, scout);
  if (turns === 1 || choices.length === 0) return choices;
  const next = scout.draw() < 0.25 ? Math.floor(scout.draw() * choices.length) : 0;
  return lookBeyond(teacher, scout, choices[next]!, turns - 1);
}

export function writeLessons(
  teacher: Float32Array,
  merge: Rules['merge'],
  count: number,
): Int32Array {
  const lessons = new Int32Array(count * lessonLength);
  const playout = new Playout(merge, 'lessons');
  const scout = new Playout(merge, 'scout');
  for (let start = 0; start < lessons.length;) {
    const choices = listChoices(teacher, playout);
    const [best, second = best] = choices;
    if (best && second) {
      const risk = toRisk(best.odds);
      // Games are decided in the tight spots, so these are taught the most.
      if (playout.draw() < 0.15 + 2 * Math.sqrt(risk) * (1 - risk)) {
        const any = choices[Math.floor(playout.draw() * choices.length)]!;
        const turns = 1 + Math.floor(playout.draw() * 3);
        const boards = [best, second, any].flatMap((choice) =>
          lookBeyond(teacher, scout, choice, turns),
        );
        lessons[start] = boards.length;
        boards.forEach(({ top, bottom, odds }, index) => {
          lessons[start + 3 * index + 1] = top;
          lessons[start + 3 * index + 2] = bottom;
          lessons[start + 3 * index + 3] = Math.round(1000 * odds);
        });
        if (boards.length > 1) start += lessonLength;
      }
      // A few slips lead to the untidy boards that a weaker player meets.
      const slips = playout.draw() < 0.05 && second.odds - best.odds < 1;
      const { top, bottom } = slips ? second : best;
      playout.play(top, bottom);
    }
    playout.resume(!best, 0.8);
  }
  return lessons;
}
