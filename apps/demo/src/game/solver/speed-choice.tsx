import type { ReactElement } from 'react';
import { changeSettings, speeds, storedSettings } from '../../data/settings.js';
import { useStored } from '../../data/storage/use-stored.js';
import { Choice, LabelledChoice } from '../../ui/choice.js';
import { useText } from '../../ui/language.js';

export function SpeedChoice({ labelled }: { labelled?: boolean }): ReactElement {
  const t = useText('play');
  const Control = labelled ? LabelledChoice : Choice;
  return (
    <Control
      label={t.speed}
      options={speeds}
      value={useStored(storedSettings).speed}
      nameOf={(option) => t[option]}
      onChange={(speed) => changeSettings({ speed })}
    />
  );
}
