import type { Colour } from './pictures/palettes.ts';
import type { Shape } from './pictures/scenes.ts';

// Per product: category path | title | price in yuan | colours | selling point | specifications.
// The key picks its drawing, and each colour makes one item.
const TABLE: Record<Shape, string> = {
  phone:
    '手机数码/手机通讯/智能手机|轻薄全面屏手机 256GB|2699|雾蓝,樱粉|续航一整天，夜景也清晰|屏幕:6.5 英寸,电池:5000mAh',
  armchair: '家居家装/客厅家具/单人沙发|云朵布艺单人沙发|1299|杏黄,松绿|坐下就不想起来|框架:榉木,宽度:82cm',
  headphones: '手机数码/影音摄影/耳机|头戴式降噪耳机|599|珊瑚红,岩灰|戴上，世界就安静了|续航:60 小时,重量:245g',
  plant: '花卉绿植/室内绿植/盆栽|一叶兰桌面盆栽 含盆|49.9|栗棕,雾蓝|耐阴好养，一周浇一次|高度:40cm,光照:散射光',
  sneaker: '服饰鞋包/鞋靴/运动鞋|轻量缓震慢跑鞋|329|暮紫,珊瑚红|通勤、夜跑都合脚|鞋面:透气网布,尺码:35–45',
  kettle: '家用电器/厨房电器/电水壶|细口控温手冲壶|269|松绿,岩灰|温度精确到每一度|容量:0.8L,功率:1200W',
  lipstick: '美妆个护/彩妆香氛/口红|丝绒哑光口红|129|珊瑚红,樱粉|轻薄显色，不拔干|净含量:3.5g,妆效:哑光',
  laptop: '电脑办公/电脑整机/笔记本|14 英寸轻薄笔记本|4999|暮紫,岩灰|1.2 千克，装得下整个办公室|内存:32GB,硬盘:1TB',
  backpack: '服饰鞋包/箱包/双肩包|防泼水通勤双肩包|199|杏黄,雾蓝|独立电脑仓，背一天也轻松|容量:20L,面料:再生尼龙',
  camera: '手机数码/影音摄影/相机|复古旁轴数码相机|3899|栗棕,松绿|随手一拍，就有胶片味|像素:2600 万,镜头:35mm F2',
  pot: '厨具餐具/烹饪锅具/炖锅|珐琅铸铁炖锅 24cm|359|珊瑚红,雾蓝|小火慢炖，锁住原汁|容量:4L,炉具:明火与电磁炉',
  watch: '手机数码/手机通讯/智能手表|运动健康智能手表|899|松绿,暮紫|两周一充，睡眠心率都记得|屏幕:1.8 英寸,防水:50 米',
  lamp: '家居家装/灯具家饰/台灯|蘑菇床头台灯|159|杏黄,珊瑚红|三档暖光，陪你读完这一章|色温:2700K,功率:8W',
  perfume: '美妆个护/彩妆香氛/香水|雨后花园淡香水|259|樱粉,暮紫|清晨第一口湿润的空气|净含量:50mL,香调:绿叶花香',
  tent: '运动户外/露营装备/帐篷|三人速开金字塔帐篷|699|雾蓝,杏黄|五分钟搭好，把周末留给山野|防水:3000mm,重量:3.6kg',
  keyboard: '电脑办公/外设/键盘|三模机械键盘|349|樱粉,松绿|轻声轴体，深夜也不扰人|连接:蓝牙与有线,键帽:PBT',
  tea: '茶饮咖啡/茗茶/罐装茶|高山云雾绿茶 礼罐|88|松绿,杏黄|清香回甘，冷泡也好喝|净含量:125g,保质期:18 个月',
  suitcase: '服饰鞋包/箱包/行李箱|20 英寸静音登机箱|429|雾蓝,樱粉|轮子顺滑，说走就走|容量:38L,重量:2.9kg',
  speaker: '手机数码/影音摄影/音箱|手提蓝牙音箱|299|杏黄,珊瑚红|小身材，低音也饱满|续航:20 小时,功率:30W',
  mug: '厨具餐具/水具/马克杯|双色釉陶瓷马克杯|39.9|暮紫,栗棕|每一只的釉色都不同|容量:380mL,材质:炻瓷',
  monitor: '电脑办公/电脑整机/显示器|27 英寸 4K 显示器|1799|雾蓝,岩灰|一根线，连接又充电|分辨率:3840×2160,刷新率:120Hz',
  shirt: '服饰鞋包/服装/T 恤|重磅纯棉条纹 T 恤|79|珊瑚红,雾蓝|厚实不透，久洗不变形|面料:100% 棉,尺码:S–XXL',
  fan: '家用电器/生活电器/电风扇|静音空气循环扇|239|松绿,樱粉|像树荫下的自然风|风速:12 档,噪音:26dB',
  coffee: '茶饮咖啡/咖啡/咖啡豆|中度烘焙拼配咖啡豆|68|栗棕,珊瑚红|坚果与焦糖香，下单后烘焙|净含量:250g,处理法:水洗',
  vase: '花卉绿植/花器/花瓶|细颈陶瓷花瓶|69|樱粉,雾蓝|三两枝，就是一处风景|高度:22cm,材质:陶瓷',
  cooker: '家用电器/厨房电器/电饭煲|小容量智能电饭煲|319|杏黄,松绿|两个人的饭，粒粒分明|容量:2L,预约:24 小时',
  mouse: '电脑办公/外设/鼠标|无线静音鼠标|89|暮紫,杏黄|贴合手心，一节电池用一年|精度:4000DPI,重量:76g',
  kettlebell: '运动户外/健身器材/壶铃|包胶家用壶铃 8kg|119|珊瑚红,岩灰|一只就能练全身|内芯:铸铁,握把:防滑',
  cream: '美妆个护/面部护肤/护肤套装|保湿水霜两件套|189|雾蓝,樱粉|换季不紧绷|净含量:120mL + 50g,肤质:各种肤质',
  clock: '家居家装/灯具家饰/挂钟|静音圆形挂钟|99|松绿,栗棕|只看时间，不听滴答|直径:30cm,机芯:扫秒',
  flask: '厨具餐具/水具/保温杯|不锈钢随行保温杯|19.9|杏黄,暮紫|早上的热茶，傍晚还暖|容量:500mL,保温:12 小时',
};

type Columns = [path: string, title: string, yuan: string, colours: string, sellPoint: string, specifications: string];

export interface Product {
  shape: Shape;
  /** Category names, from the root down. */
  path: string[];
  title: string;
  fen: number;
  colours: Colour[];
  sellPoint: string;
  specifications: { k: string; v: string }[];
}

export const PRODUCTS: Product[] = Object.entries(TABLE).map(([shape, row]) => {
  const [path, title, yuan, colours, sellPoint, specifications] = row.split('|') as Columns;
  return {
    shape: shape as Shape,
    path: path.split('/'),
    title,
    fen: Math.round(Number(yuan) * 100),
    colours: colours.split(',') as Colour[],
    sellPoint,
    specifications: specifications.split(',').map((pair) => {
      const [k = '', v = ''] = pair.split(':');
      return { k, v };
    }),
  };
});
