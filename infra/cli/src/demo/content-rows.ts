import { CAMPAIGNS, entryOf, windowOf } from './campaigns.ts';
import { categoryUrl, itemIdOf, type Rows } from './catalogue-rows.ts';
import type { Album } from './pictures/album.ts';
import { advertPicture, bannerPicture, type Shape } from './pictures/scenes.ts';
import { type LinkedPoster, POSTERS } from './posters.ts';

type Entry = Rows<'tb_content'>[number];

// The storefront draws all but the sidebars. The first three have the ids of the original's data.
const SLOT = { banners: 89, ads: 90, news: 91, listSidebar: 92, itemSidebar: 93, shelf: 94 };

const TREE: [id: number, parentId: number, name: string][] = [
  [1, 0, '淘淘商城'],
  [2, 1, '首页'],
  [3, 1, '列表页'],
  [4, 1, '商品页'],
  [SLOT.banners, 2, '大广告'],
  [SLOT.ads, 2, '小广告'],
  [SLOT.news, 2, '淘淘快报'],
  [SLOT.listSidebar, 3, '侧栏推荐'],
  [SLOT.itemSidebar, 4, '搭配推荐'],
  [SLOT.shelf, 2, '今日精选'],
];

const NEWS: [tag: string, title: string, body: string][] = [
  ['公告', '全场满 99 元包邮', '配送区域内，单笔订单满 <strong>99 元</strong>即免运费。'],
  ['上新', '复古旁轴相机到货', `栗棕、松绿两色现货，<a href="${categoryUrl('相机')}">去看看</a>。`],
  ['服务', '七天无理由退换', '签收七天内可申请，我们上门取件。'],
  ['指南', '铸铁锅怎么保养', '温水洗净，擦干再收；避免空烧和骤冷。'],
  ['会员', '每周三积分翻倍', '当天完成的订单自动翻倍，无需领取。'],
  ['环保', '纸箱回收换积分', '把空纸箱交给配送员，每只换 10 积分。'],
  ['门店', '周末手冲咖啡课', '每周六下午两点，到店即可参加。'],
];

/** Each product with the place of its colour. The last is sold out. */
const SHELF: [Shape, variant: number][] = [
  ['headphones', 0],
  ['kettle', 0],
  ['camera', 0],
  ['lamp', 0],
  ['tent', 1],
];

export function slotRows(): Rows<'tb_content_category'> {
  return TREE.map(([id, parentId, name], index) => ({
    id,
    parent_id: parentId,
    name,
    sort_order: index + 1,
    is_parent: Number(TREE.some(([, parent]) => parent === id)),
  }));
}

export function contentRows(album: Album, items: Rows<'tb_item'>, now: number): Entry[] {
  function pictured(slot: number, poster: LinkedPoster): Entry {
    return {
      category_id: slot,
      title: poster.headline,
      sub_title: poster.slogan,
      title_desc: `${poster.category}专场`,
      url: categoryUrl(poster.category),
      pic: album.add(slot === SLOT.banners ? bannerPicture(poster) : advertPicture(poster)),
      content: `<p>${poster.headline}：${poster.slogan}。活动商品数量有限，售完即止。</p>`,
    };
  }
  function story([tag, title, body]: (typeof NEWS)[number]): Entry {
    return { category_id: SLOT.news, title, sub_title: tag, content: `<p>${body}</p>` };
  }
  function shelved([shape, variant]: (typeof SHELF)[number]): Entry {
    const id = itemIdOf(shape, variant);
    const item = items.find((each) => each.id === id);
    const pic = item?.image?.split(',')[0];
    return { category_id: SLOT.shelf, item_id: id, title: item?.title, url: `/item/${id}.html`, pic };
  }
  const { home, sound, outdoors, desk, kitchen, beauty, coffee, running, flowers, appliances } = POSTERS;
  const unarmed = entryOf(CAMPAIGNS.unarmed, now);
  const entries: Entry[] = [
    ...[home, sound, outdoors, desk, kitchen, beauty].map((poster) => pictured(SLOT.banners, poster)),
    { ...pictured(SLOT.banners, POSTERS.travel), ...entryOf(CAMPAIGNS.coming, now) },
    { ...pictured(SLOT.banners, POSTERS.breeze), ...windowOf(now, [-9, -2]) },
    { ...pictured(SLOT.banners, POSTERS.garden), status: 'draft' },
    ...[coffee, running, flowers, appliances].map((poster) => pictured(SLOT.ads, poster)),
    ...NEWS.map(story),
    pictured(SLOT.listSidebar, running),
    pictured(SLOT.itemSidebar, coffee),
    { ...pictured(SLOT.banners, POSTERS.night), ...unarmed },
    { ...pictured(SLOT.ads, POSTERS.watches), ...unarmed },
    { ...story(['活动', '淘淘之夜八点开场', '连续两晚，数码好物低至五折。']), ...unarmed },
    ...SHELF.map((product) => ({ ...shelved(product), ...entryOf(CAMPAIGNS.running, now) })),
  ];
  return entries.map((entry, index) => ({ ...entry, sort_order: index + 1 }));
}
