import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  product: ['Taotao', '淘淘运营'],
  menu: ['Main menu', '主菜单'],
  skip: ['Skip to the page', '跳到页面内容'],
  storefront: ['Storefront', '打开商城'],
  shopTime: ['Shop time', '店铺时间'],
  notFound: ['There is no such page', '页面不存在'],
  adminsOnly: ['This page is for administrators', '此页面仅管理员可见'],
  home: ['Go to the content', '返回内容管理'],
});
