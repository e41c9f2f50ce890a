import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  atOnce: ['At once', '立即'],
  never: ['Never', '不结束'],
  always: ['No time limit', '长期'],
  from: [(time: string) => `From ${time}`, (time: string) => `${time} 起`],
  until: [(time: string) => `Until ${time}`, (time: string) => `至 ${time}`],
  inZone: [(zone: string) => `Shop time: ${zone}`, (zone: string) => `店铺时间：${zone}`],
  notATime: ['Enter a time such as 2030-11-11 20:00', '请按 2030-11-11 20:00 的格式填写'],
  calendar: ['Calendar', '日历'],
  previousYear: ['Previous year', '上一年'],
  previousMonth: ['Previous month', '上个月'],
  nextMonth: ['Next month', '下个月'],
  nextYear: ['Next year', '下一年'],
  hour: ['Hour', '时'],
  minute: ['Minute', '分'],
  clear: ['Clear', '清空'],
  done: ['Done', '完成'],
  nextHour: ['Next full hour', '下个整点'],
  midnight: ['Midnight tonight', '今晚 24 点'],
  tomorrowMorning: ['Tomorrow 10:00', '明天 10 点'],
  inAWeek: ['In a week', '一周后'],
});
