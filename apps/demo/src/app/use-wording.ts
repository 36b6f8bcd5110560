import { useEffect, useState } from 'react';
import { inEnglish, loadWording, type Language, type Wording } from '../locales/index.js';

interface ShownWording {
  /** There is none until the visitor's language has come, so that the page shows no other first. */
  readonly wording: Wording | undefined;
  readonly hasFailed: boolean;
}

/** The wording in the `wanted` language once it is fetched, and the last one until then. */
export function useWording(wanted: Language): ShownWording {
  const [wording, setWording] = useState(wanted === 'en' ? inEnglish : undefined);
  const [failed, setFailed] = useState<Language>();
  useEffect(() => {
    let isWanted = true;
    loadWording(wanted).then(
      (loaded) => isWanted && setWording(loaded),
      () => setFailed(wanted),
    );
    return () => void (isWanted = false);
  }, [wanted]);
  return {
    wording: wording ?? (failed && inEnglish),
    hasFailed: failed === wanted && wording?.language !== wanted,
  };
}
