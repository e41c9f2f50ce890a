import { itemApi } from '@taotao/admin-api';
import { type Item, ItemStatus } from '@taotao/model';
import { type ReactNode, useState } from 'react';
import { read } from '../../api/api.ts';
import { useRunAction } from '../../page/use-run-action.ts';
import { ItemDrawer } from './item-drawer.tsx';

export type OpenItem = (id: number, as?: 'copy') => void;

interface ItemEditor {
  open: OpenItem;
  create: (cid: number | undefined) => void;
  drawer: ReactNode;
}

/** A copy starts off sale, so that shoppers never see two of the same. */
function copyOf({ title, sellPoint, price, num, image, cid, itemDesc, paramData }: Item): Partial<Item> {
  return { title, sellPoint, price, num, image, cid, itemDesc, paramData, status: ItemStatus.offSale };
}

export function useItemEditor(): ItemEditor {
  const { run } = useRunAction();
  const [item, setItem] = useState<Partial<Item>>();
  return {
    // A list's rows lack the description and the parameters.
    open: (id, as) =>
      run(async () => {
        const whole = await read(itemApi.read, { params: { id } });
        // A late answer must not take over a form that is already open.
        setItem((shown) => shown ?? (as === 'copy' ? copyOf(whole) : whole));
      }),
    create: (cid) => setItem({ cid, num: 0, status: ItemStatus.onSale }),
    drawer: item && <ItemDrawer item={item} onClose={() => setItem(undefined)} />,
  };
}
