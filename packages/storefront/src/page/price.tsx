import type { VNode } from 'preact';

const YUAN = new Intl.NumberFormat('zh-CN', { style: 'currency', currency: 'CNY' });

export function Price({ fen }: { fen: number }): VNode {
  return <strong class="price">{YUAN.format(fen / 100)}</strong>;
}
