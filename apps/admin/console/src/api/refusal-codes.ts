import type { AccountErrorCode, MediaErrorCode } from '@taotao/admin/api';
import type { Phrase } from '../i18n/messages.ts';

const BY_CODE: Record<AccountErrorCode | MediaErrorCode, Phrase> = {
  'not-signed-in': ['You are not signed in', '尚未登录'],
  'wrong-credentials': ['Wrong username or password', '用户名或密码错误'],
  'wrong-password': ['The current password is wrong', '当前密码不正确'],
  'too-many-attempts': ['Too many attempts. Wait a few minutes', '尝试次数过多，请几分钟后再试'],
  'sign-in-busy': ['Many are signing in. Try again in a moment', '登录的人较多，请稍后再试'],
  'cross-site': ['The request did not come from the console', '请求并非来自本后台'],
  'role-too-low': ['Your role does not allow this', '你的角色无权执行此操作'],
  'operators-only': ['Only a signed-in operator can do this', '仅已登录的用户可以执行此操作'],
  'bad-username': [
    'A username has up to 50 letters, digits and . _ @ -',
    '用户名最多 50 个字符，仅限文字、数字和 . _ @ -',
  ],
  'bad-password': ['The password is too short or too long', '密码过短或过长'],
  'username-taken': ['This username is taken', '该用户名已被使用'],
  'last-admin': ['One active administrator must remain', '至少需要保留一名启用的管理员'],
  'no-file': ['No file arrived', '没有收到文件'],
  'several-files': ['Send one file at a time', '每次只能上传一个文件'],
  'file-too-large': ['The file is too large', '文件过大'],
  'uploads-off': ['Uploads are off until MEDIA_BASE_URL is set', '尚未设置 MEDIA_BASE_URL，无法上传'],
  'not-an-image': ['This is not a JPEG, PNG, WebP or GIF image', '不是 JPEG、PNG、WebP 或 GIF 图片'],
  'damaged-image': ['The image is damaged', '图片已损坏'],
  'too-many-pixels': ['The image has too many pixels', '图片像素过多'],
  'storage-failed': ['The image could not be stored', '图片保存失败'],
};

export const REFUSAL_CODES: Partial<Record<string, Phrase>> = BY_CODE;
