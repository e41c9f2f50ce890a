import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  signIn: ['Sign in', '登录'],
  signOut: ['Sign out', '退出登录'],
  product: ['Taotao console', '淘淘运营后台'],
  welcome: ['Banners, campaigns and the catalogue, live as you save.', '广告、活动和商品，保存即生效。'],
  username: ['Username', '用户名'],
  password: ['Password', '密码'],
  forgotten: ['Forgot your password? An administrator can set a new one.', '忘记密码？请联系管理员重置。'],
  ended: ['Your sign-in has ended', '登录已过期'],
  inputKept: ['Sign in again to carry on. What you entered is kept.', '请重新登录后继续，已填写的内容不会丢失。'],
  changePassword: ['Change password', '修改密码'],
  currentPassword: ['Current password', '当前密码'],
  newPassword: ['New password', '新密码'],
  passwordChanged: ['Password changed', '密码已修改'],
  passwordRule: [(length: number) => `At least ${length} characters`, (length: number) => `至少 ${length} 个字符`],
  viewer: ['Viewer', '只读'],
  editor: ['Editor', '编辑'],
  admin: ['Administrator', '管理员'],
});
