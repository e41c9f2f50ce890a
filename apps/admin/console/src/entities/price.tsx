import { yuanOf } from '@taotao/admin-api';
import type { ReactNode } from 'react';

const YUAN = new Intl.NumberFormat('zh-CN', { style: 'currency', currency: 'CNY' });

export function showPrice(fen: number): ReactNode {
  return <span className="amount">{YUAN.format(yuanOf(fen) as `${number}`)}</span>;
}
