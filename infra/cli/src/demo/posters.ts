import type { Colour } from './pictures/palettes.ts';
import type { Poster, Subject } from './pictures/scenes.ts';

export interface LinkedPoster extends Poster {
  /** The name of the item category that it leads to. */
  category: string;
}

/** Subjects are written as `shape:colour`, with spaces between. */
function poster(headline: string, slogan: string, category: string, colour: Colour, subjects: string): LinkedPoster {
  return { headline, slogan, category, colour, subjects: subjects.split(' ').map((one) => one.split(':') as Subject) };
}

export const POSTERS = {
  home: poster('把家住暖', '沙发灯具，满千减百', '家居家装', '珊瑚红', 'armchair:杏黄 plant:雾蓝 lamp:松绿'),
  sound: poster('声色俱佳', '影音数码，新品首发', '手机数码', '暮紫', 'headphones:珊瑚红 camera:松绿 speaker:杏黄'),
  outdoors: poster('去山野', '露营装备，轻装出发', '运动户外', '松绿', 'tent:杏黄 backpack:珊瑚红 flask:雾蓝'),
  desk: poster('桌面焕新', '电脑外设，顺手好用', '电脑办公', '雾蓝', 'monitor:暮紫 mug:珊瑚红 plant:杏黄'),
  kitchen: poster('好好吃饭', '锅具水具，两件八折', '厨具餐具', '栗棕', 'pot:珊瑚红 kettle:松绿 mug:雾蓝'),
  beauty: poster('自在好气色', '护肤香氛，买即赠礼', '美妆个护', '樱粉', 'perfume:暮紫 lipstick:珊瑚红 cream:雾蓝'),
  garden: poster('一室绿意', '绿植花器，即将上新', '花卉绿植', '松绿', 'plant:珊瑚红 vase:樱粉 clock:杏黄'),
  travel: poster('说走就走', '箱包鞋服，限时直降', '服饰鞋包', '雾蓝', 'suitcase:杏黄 sneaker:珊瑚红 backpack:松绿'),
  breeze: poster('清凉一夏', '生活电器，以旧换新', '家用电器', '松绿', 'fan:雾蓝 cooker:杏黄 kettle:珊瑚红'),
  night: poster('淘淘之夜', '晚八点开场，低至五折', '手机数码', '岩灰', 'phone:珊瑚红 watch:杏黄 headphones:暮紫'),
  coffee: poster('晨间一杯', '新鲜烘焙到家', '茶饮咖啡', '杏黄', 'coffee:栗棕'),
  running: poster('轻快开跑', '跑鞋 329 元起', '鞋靴', '雾蓝', 'sneaker:珊瑚红'),
  flowers: poster('案头有花', '绿植花器精选', '花卉绿植', '松绿', 'vase:樱粉'),
  appliances: poster('厨房小电', '一人食也讲究', '厨房电器', '樱粉', 'cooker:珊瑚红'),
  watches: poster('夜场秒杀', '手表限量半价', '智能手表', '暮紫', 'watch:珊瑚红'),
};
