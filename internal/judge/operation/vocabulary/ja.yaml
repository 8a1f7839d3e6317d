# Japanese. Hiragana that no entry claims is skipped, so particles need no list.
style: {verb_last: true}
grammar:
  filler: 新しい, 新規, 指定, 全, 既存, 現在, 行, 可能, 者, 中, 内容
verbs:
  read: 取得, 表示, 確認, 照会, 参照, 閲覧, 一覧取得, 返します
  search: 検索, 探す, 探し
  track: 追跡
  create: 作成, 登録, 開始
  process: 発行, 実行, 処理
  add: 追加, 入れる, 入れ
  place: 投稿, 提出
  send: 送信, 送る, 送り
  ask: 依頼, 申請, 申込, 申し込
  complete: 確定, 完了
  change: 変更, 更新, 修正, 編集
  cancel: キャンセル, 取消, 取り消, 解約
  remove: 削除
  pause: 休止, 一時停止, 再開, 休会
  book: 予約
  buy: 注文, 購入
  pay: 支払, 決済
  refund: 返品, 返金
  signup: 会員登録, ユーザー登録, 参加登録, 参加者登録, サインアップ, 入会
  subscribe: 購読
  login: ログイン, ログアウト
  contact: 問い合わせ, 問合せ
  redeem: 利用, 適用, 使用
  operate: 承認, 出荷, インポート, エクスポート
  other: 計算, 検証, 分析
facets:
  detail: 詳細, 履歴, 番号
  about: 情報, 方法
  status: 状況, ステータス, 状態
  link: リンク
  available: 空いて, 予約可能, 利用可能
  own: 自分
  plain: 一覧, リスト
objects:
  business: 店舗, 会社, 店, レストラン
  opening: 営業時間, 診療時間, 定休日
  address: 住所
  product: 商品, 製品, カタログ
  menu: メニュー, 料理
  service: サービス, 施術
  plan: プラン
  price: 価格, 料金, 値段
  availability: 空き, 空席, 空室
  slot: 予約枠, 枠, 時間帯
  date: 日時, 時間, 日程
  stock: 在庫
  booking: 予約
  table: テーブル
  seat: 座席, 席
  stay: ホテル, 客室, 部屋, 宿泊
  trip: フライト, 航空便, 列車, 新幹線
  ride: タクシー
  class: レッスン, 講座
  event: イベント
  ticket: チケット, 航空券
  order: 注文
  cart: カート, 買い物かご
  delivery: 配送, 配達, 荷物
  payment: 支払, 決済
  invoice: 請求書
  receipt: 領収書, レシート
  refund: 返品, 返金
  person: 顧客, ユーザー, 会員
  account: アカウント
  subscription: サブスクリプション, 定期購入, 定期便
  newsletter: メルマガ, ニュースレター
  waitlist: キャンセル待ち, 順番待ち
  voucher: クーポン, ポイント, ギフトカード
  quote: 見積
  message: メッセージ
  enquiry: 問い合わせ, 問合せ
  support: サポート
  complaint: 苦情, クレーム
  review: レビュー, 口コミ
  terms: 利用規約, キャンセルポリシー, 返品ポリシー, 特定商取引
  staff: スタッフ, 従業員
  internal: 売上, 統計, 仕入, 発注書
  other: 通知, ファイル, 設定, パスワード, カテゴリ, テンプレート, タスク, 書籍, 記事
cues:
  date: 日付, 日時
  customer: 顧客, お客様
  cancellation: キャンセル, 取消
  adminonly: 管理者用, 管理者のみ, 管理者向け
  trading: 銘柄, 株価, 指値, 成行, 約定, 建玉
  technical: サーバー, データベース, リポジトリ, デプロイ
  workplace: チャンネル, 仕訳, 勤怠
  calendar: カレンダー
