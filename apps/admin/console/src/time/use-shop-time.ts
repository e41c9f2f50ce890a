import { createContext, use, useEffect, useState } from 'react';
import { createShopTime, type ShopTime } from './shop-time.ts';

export const ShopTimeContext = createContext(createShopTime('UTC', 0));

export function useShopTime(): ShopTime {
  return use(ShopTimeContext);
}

/** The server's time, moving on each second, so that what depends on it changes without a reload. */
export function useNow(): number {
  const time = useShopTime();
  const [now, setNow] = useState(time.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(time.now()), 1000);
    return () => clearInterval(timer);
  }, [time]);
  return now;
}
