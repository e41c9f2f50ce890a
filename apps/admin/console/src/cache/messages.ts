import { defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  title: ['Cache', '缓存'],
  description: [
    'Saves go live by themselves. This page shows how well that works.',
    '保存后会自动生效。这里显示缓存的运行情况。',
  ],
  hitRate: ['Hit rate', '命中率'],
  ofReads: [(reads: string) => `Of ${reads} reads`, (reads: string) => `共 ${reads} 次读取`],
  consistency: ['Measured consistency', '实测一致率'],
  audited: [
    (checked: string, differed: string) => `${checked} entries compared with MySQL; ${differed} differed`,
    (checked: string, differed: string) => `已与 MySQL 比对 ${checked} 条，${differed} 条不一致`,
  ],
  healthy: ['Healthy', '正常'],
  degraded: ['Partly down', '部分节点故障'],
  untrusted: ['Not in use', '暂未使用'],
  untrustedNote: ['Reads go to MySQL, and saves wait.', '读取直接访问 MySQL，保存需等待生效。'],
  redisNote: [
    (mode: string, resets: number) => `Mode: ${mode}; cache resets: ${resets}`,
    (mode: string, resets: number) => `模式：${mode}；缓存重置 ${resets} 次`,
  ],
  memoryUse: ['Memory', '内存占用'],
  memoryNote: [
    (most: string, entries: string) => `Of ${most}, in ${entries} entries`,
    (most: string, entries: string) => `上限 ${most}，共 ${entries} 条`,
  ],
  sources: ['Where reads were answered', '读取来源'],
  since: [
    (time: string, workers: number) => `One rest ${workers > 1 ? `with ${workers} workers` : 'process'}, since ${time}`,
    (time: string, workers: number) => `单个 rest ${workers > 1 ? `的 ${workers} 个工作进程` : '进程'}，自 ${time} 起`,
  ],
  memory: ['Memory', '内存'],
  redis: ['Redis', 'Redis'],
  database: ['MySQL', 'MySQL'],
  stale: ['Expired, while MySQL was down', 'MySQL 故障时的过期缓存'],
  failed: ['Failed', '失败'],
  nodes: ['Redis nodes', 'Redis 节点'],
  noFigures: ['No figures', '无法获取统计数据'],

  waiting: ['Waiting to go live', '等待生效的修改'],
  allLive: ['Every save is live', '所有修改均已生效'],
  savedAt: ['Saved', '保存时间'],
  affects: ['Affects', '影响范围'],
  request: ['Request', '请求编号'],
  everything: ['Everything', '全部'],

  binlog: ['Changes made directly in the database', '直接在数据库中的修改'],
  followed: ['Followed', '正在跟踪'],
  behind: [
    (seconds: number) => `They go live by themselves. At most ${seconds} s behind MySQL's binlog.`,
    (seconds: number) => `会自动生效，最多落后 MySQL binlog ${seconds} 秒。`,
  ],
  notFollowed: ['Not followed', '未跟踪'],
  notFollowedNote: ['They can take 60 s to reach shoppers.', '顾客最多要 60 秒后才能看到。'],
  binlogNeeds: [
    "To follow MySQL's binlog, ask your database administrator for:",
    '如需跟踪 MySQL binlog，请数据库管理员完成以下授权或设置：',
  ],
  binlogUnexplained: ["If this lasts, admin's log has the cause.", '如果持续如此，请查看 admin 的日志。'],

  cdnDelay: [
    (seconds: number) => `A save is everywhere within ${seconds} s of going live. Schedules start and end on time.`,
    (seconds: number) => `修改生效后，${seconds} 秒内所有顾客可见。定时内容会准时开始和结束。`,
  ],

  webhooks: ['Webhooks', 'Webhook'],
  webhooksHint: [
    'Other systems that are told of changes. One that fails holds up no save, and is told later.',
    '接收变更通知的其他系统。接收失败不影响保存，恢复后会补发。',
  ],
  receiver: ['Receiver', '接收方'],
  receiverState: ['State', '状态'],
  lastDelivery: ['Last delivery', '最近送达'],
  upToDate: ['Up to date', '已送达'],
  slowReceiver: ['Slow', '较慢'],
  failing: ['Failing', '发送失败'],
  waitedSeconds: [(seconds: number) => `${seconds} s behind.`, (seconds: number) => `已落后 ${seconds} 秒。`],
  waitedMinutes: [(minutes: number) => `${minutes} min behind.`, (minutes: number) => `已落后 ${minutes} 分钟。`],
  failedTries: [
    (tries: number, fault: string) => `Failed tries: ${tries}. Cause: ${fault}`,
    (tries: number, fault: string) => `已失败 ${tries} 次，原因：${fault}`,
  ],

  refresh: ['Refresh', '手动刷新'],
  refreshHint: [
    'Needed only for a change in the database that was not followed.',
    '只有数据库中的修改未被跟踪到时，才需要刷新。',
  ],
  chooseSlot: ['Choose a slot', '选择内容位'],
  refreshSlot: ['Refresh the slot', '刷新内容位'],
  refreshAll: ['Refresh everything', '全部刷新'],
  refreshAllQuestion: ['Refresh everything?', '刷新全部缓存？'],
  refreshAllEffect: [
    'The next reads go to MySQL, so the shop is briefly slower.',
    '随后的读取会访问 MySQL，商城会短暂变慢。',
  ],
  refreshed: ['Refreshed', '已刷新'],
});
