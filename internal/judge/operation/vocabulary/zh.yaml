# Chinese, simplified and traditional.
style: {verb_last: true}
grammar:
  filler: 的, 新的, 一个, 一個, 所有, 全部, 指定, 当前, 當前, 已有, 了, 用于, 帮, 进行, 根据, 根據, 通过, 按
  and: 和, 或, 并, 及
  to: 到, 至
  not: 不会, 不會, 不能
verbs:
  read: 查询, 查詢, 获取, 獲取, 查看, 列出, 显示, 顯示, 检查, 檢查, 返回, 下载
  search: 搜索, 搜尋, 查找
  track: 跟踪, 追踪, 追蹤
  create: 创建, 創建, 建立, 新建, 发起, 發起
  process: 生成, 开具, 处理
  add: 添加, 加入, 新增
  place: 提交, 发表
  send: 发送, 發送
  ask: 申请, 申請, 请求
  complete: 完成
  change: 修改, 更改, 更新, 变更, 變更
  reschedule: 改签, 改簽, 改期
  cancel: 取消, 退订, 退訂
  remove: 删除, 刪除, 移除, 清空
  pause: 暂停, 暫停, 续费, 續費
  book: 预订, 預訂, 预约, 預約, 预定, 订座, 訂位, 订票, 挂号, 叫车
  buy: 下单, 下單, 购买, 購買, 点餐, 订购, 訂購
  checkout: 结算, 结账, 結帳
  pay: 支付, 付款
  refund: 退款, 退货, 退貨
  signup: 注册, 註冊, 报名, 報名
  login: 登录, 登入, 登出
  contact: 联系, 聯繫
  rate: 评价, 評價
  redeem: 兑换, 兌換, 使用
  operate: 审核, 審核, 发货, 导入, 导出, 上架, 核销
  other: 计算, 验证, 分析
facets:
  detail: 详情, 詳情, 历史, 歷史, 明细
  about: 信息, 資訊
  status: 状态, 狀態, 进度
  link: 链接, 連結
  available: 可用, 可预约, 可預約, 空闲
  own: 我的
  plain: 列表, 记录, 記錄
objects:
  business: 门店, 門市, 店铺, 商家, 餐厅, 餐廳
  opening: 营业时间, 營業時間, 联系方式
  address: 地址
  product: 商品, 产品, 產品
  menu: 菜单, 菜單, 菜品, 餐品
  service: 服务, 服務, 服务项目
  plan: 套餐
  price: 价格, 價格, 票价
  availability: 余票, 空位, 空房, 号源
  slot: 时段, 時段, 时间段
  stock: 库存, 庫存
  booking: 预订, 預訂, 预约, 預約, 预约时间, 預約時間
  seat: 座位
  table: 餐桌
  stay: 酒店, 飯店, 房间, 房間
  trip: 航班, 车次, 列车
  class: 课程, 課程
  ticket: 门票, 門票, 车票, 机票, 機票, 火车票
  order: 订单, 訂單
  cart: 购物车, 購物車
  delivery: 物流, 快递, 快遞, 配送, 包裹
  payment: 支付, 付款
  invoice: 发票, 發票
  receipt: 收据, 收據
  refund: 退款, 退货, 退貨
  person: 用户, 用戶, 客户, 客戶, 会员, 會員
  account: 账号, 帳號, 账户
  subscription: 订阅, 訂閱, 会员卡
  waitlist: 候补, 候補, 排队
  voucher: 优惠券, 優惠券, 积分, 礼品卡
  quote: 报价, 報價, 询价
  message: 留言, 消息
  enquiry: 咨询, 諮詢
  support: 客服, 工单
  complaint: 投诉, 投訴
  review: 评价, 評價, 反馈
  terms: 退货政策, 退款政策, 取消政策, 退改签规则, 服务条款
  staff: 员工, 員工, 管理员
  internal: 统计, 供应商, 采购单, 报表, 预约窗口
  other: 文件, 配置, 设置, 密码, 模板, 任务, 通知, 日志, 分类, 文章, 天气
cues:
  date: 日期
  customer: 客户, 顾客
  cancellation: 取消
  adminonly: 仅管理员, 后台管理
  trading: 股票, 行情, 持仓, 交易对, 限价, 市价, 期货, 杠杆, 撤单
  technical: 服务器, 数据库, 容器, 集群, 部署, 实例
  workplace: 飞书, 钉钉, 群聊, 企业微信
  calendar: 日历, 日程
