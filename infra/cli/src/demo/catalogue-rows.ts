import type { Tables } from '@taotao/database';
import { ItemStatus } from '@taotao/model';
import type { Insertable } from 'kysely';
import type { Album } from './pictures/album.ts';
import type { Colour } from './pictures/palettes.ts';
import { itemPictures, type Shape } from './pictures/scenes.ts';
import { PRODUCTS, type Product } from './products.ts';

export type Rows<Table extends keyof Tables> = Insertable<Tables[Table]>[];

const NEWEST_ITEM_ID = 100_100;
const OFF_SALE: Shape = 'fan';
const SOLD_OUT: Shape = 'tent';

/** Every category as its path, parents first. Its id is its position, from 1. */
const CATEGORY_PATHS = [
  ...new Set(PRODUCTS.flatMap(({ path }) => path.map((_, depth) => path.slice(0, depth + 1).join('/')))),
];

function categoryIdOf(path: string[]): number {
  return CATEGORY_PATHS.indexOf(path.join('/')) + 1;
}

/** The portal's address of a category, given by name. */
export function categoryUrl(name: string): string {
  return `/products/${CATEGORY_PATHS.findIndex((path) => path.split('/').at(-1) === name) + 1}.html`;
}

export function categoryRows(): Rows<'tb_item_cat'> {
  return CATEGORY_PATHS.map((joined, index) => {
    const path = joined.split('/');
    return {
      id: index + 1,
      parent_id: categoryIdOf(path.slice(0, -1)),
      name: path.at(-1),
      sort_order: index + 1,
      is_parent: Number(path.length < 3),
    };
  });
}

function parametersOf(product: Product, colour?: Colour): { group: string; params: { k: string; v?: string }[] }[] {
  return [
    { group: '规格', params: [{ k: '颜色', v: colour }, ...product.specifications] },
    {
      group: '服务',
      params: [
        { k: '发货', v: '24 小时内' },
        { k: '退换', v: '7 天无理由' },
      ],
    },
  ];
}

export function templateRows(): Rows<'tb_item_param'> {
  return PRODUCTS.map((product) => ({
    item_cat_id: categoryIdOf(product.path),
    param_data: JSON.stringify(
      parametersOf(product).map(({ group, params }) => ({ group, params: params.map(({ k }) => k) })),
    ),
  }));
}

function describe(product: Product, colour: Colour, picture: string | undefined): string {
  return [
    `<h3>${product.sellPoint}</h3>`,
    `<p>这款${product.title}有${product.colours.join('、')}两种配色，图中为<strong>${colour}</strong>。</p>`,
    `<ul>${product.specifications.map(({ k, v }) => `<li>${k}：${v}</li>`).join('')}</ul>`,
    `<p><img src="${picture}" alt="${product.title}" width="560"></p>`,
  ].join('');
}

interface ItemRows {
  item: Rows<'tb_item'>[number];
  description: Rows<'tb_item_desc'>[number];
  parameters: Rows<'tb_item_param_item'>[number];
}

/** Every first colour comes before any second one, so that no page of the grid shows a product twice. */
export function itemIdOf(shape: Shape, variant: number): number {
  return NEWEST_ITEM_ID - variant * PRODUCTS.length - PRODUCTS.findIndex((product) => product.shape === shape);
}

export function itemRows(album: Album): ItemRows[] {
  return PRODUCTS.flatMap((product) =>
    product.colours.map((colour, variant) => {
      const id = itemIdOf(product.shape, variant);
      const pictures = itemPictures([product.shape, colour]).map(album.add);
      return {
        item: {
          id,
          title: `${product.title} ${colour}`,
          sell_point: product.sellPoint,
          price: product.fen,
          num: variant > 0 && product.shape === SOLD_OUT ? 0 : 20 + ((id * 37) % 480),
          // Barcodes that start with 2 are for use inside one shop, so these belong to no real product.
          barcode: `2000000${id}`,
          image: pictures.join(','),
          cid: categoryIdOf(product.path),
          status: variant > 0 && product.shape === OFF_SALE ? ItemStatus.offSale : ItemStatus.onSale,
        },
        description: { item_id: id, item_desc: describe(product, colour, pictures.at(-1)) },
        parameters: { item_id: id, param_data: JSON.stringify(parametersOf(product, colour)) },
      };
    }),
  );
}
