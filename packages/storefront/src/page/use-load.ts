import { useEffect, useState } from 'preact/hooks';

export interface Load<Data> {
  data?: Data;
  failed?: boolean;
  retry: () => void;
}

/** Runs `load` whenever `key` changes. The last answer stays on screen until the next arrives. */
export function useLoad<Data>(load: () => Promise<Data>, key = ''): Load<Data> {
  const [result, setResult] = useState<Omit<Load<Data>, 'retry'>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setResult({ data }),
      () => wanted && setResult({ failed: true }),
    );
    return () => {
      wanted = false;
    };
  }, [key, attempt]);

  function retry(): void {
    setResult({});
    setAttempt(attempt + 1);
  }
  return { ...result, retry };
}
