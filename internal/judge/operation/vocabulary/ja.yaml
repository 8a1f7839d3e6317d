# Japanese. Hiragana that no entry claims is skipped, so particles need no list.
style: {verb_last: true}
grammar:
  filler: >-
    新しい, 新規, 指定, 全, 既存, 現在, 行, 可能, 者, 中, 新た, 特定, 対象, 該当, 最新, 現時点, 本日, 今日, 当店, 各, 全て,
    済, 用, 等, 際, 場合, 御, 手続, 手続き, 無料, 直接, オンライン, ツール, 基づ, 出来, 下さ, 致, 複数, 希望, 選択, 提供,
    対応, 正式, 分, 件, 様, 応じ
  and: および, 及び, または, 又は
  not: ません
verbs:
  read: >-
    取得, 表示, 確認, 照会, 参照, 閲覧, 一覧取得, 返します, 返す, 返却, 調べ, 見る, 見せ, 案内, 教え, 紹介, チェック,
    ダウンロード, 一覧, 出力, 知る, kakunin, shutoku, shokai, ichiran, hyoji
  search: 検索, 探す, 探し, 見つけ, 絞り込, 比較, 提案, おすすめ, kensaku, sagasu
  explain: 説明, 回答
  track: 追跡, トラッキング, tsuiseki
  create: 作成, 登録, 開始, 作る, 作り, 受付, 受け付け, 開設, 起票, sakusei, toroku, touroku
  process: 発行, 実行, 処理, 生成, 再発行, hakko, hakkou
  add: 追加, 入れる, 入れ, 加え, 保存, tsuika
  place: 投稿, 提出, 書く, 書き, 記入, 残す, 残し, 取る, 取り, toko, toukou
  send: 送信, 送る, 送り, 送付, 伝え, soshin, soushin
  ask: >-
    依頼, 申請, 申込, 申し込, 申し込み, 申込み, リクエスト, 要求, 請求, 頼む, 頼み, 手配, 呼ぶ, 呼び, irai, shinsei,
    moshikomi, moushikomi
  hold: 仮押さえ, 仮予約
  complete: 確定, 完了, kakutei
  change: 変更, 更新, 修正, 編集, 変え, 延長, 切り替え, 切替, henko, henkou, koshin
  reschedule: 振替, 振り替え, 延期, リスケ, ずらす, 日程変更, 日時変更
  cancel: キャンセル, 取消, 取り消, 解約, 取りやめ, 取り止め, 中止, 撤回, torikeshi, kaiyaku, kyanseru
  end: 退会, 停止, 終了, taikai
  manage: 管理
  remove: 削除, 消去, クリア, 空にする, sakujo
  pause: 休止, 一時停止, 再開, 休会, スキップ, 復会, 休止する, kyukai
  book: 予約, ブッキング, 借り, yoyaku
  buy: 注文, 購入, 買う, 買い, オーダー, chumon, chuumon, konyu, kounyuu
  checkout: チェックアウト, レジに進
  pay: 支払, 決済, 精算, 会計, 払う, 払い, shiharai, kessai
  refund: 返品, 返金, 払い戻, 払戻, henpin, henkin
  signup: >-
    会員登録, ユーザー登録, 参加登録, 参加者登録, サインアップ, 入会, 新規登録, アカウント登録, 利用登録, 加入, 入学, 受講登録, 受講申込,
    nyukai
  subscribe: 購読
  unsubscribe: 配信停止, 購読解除
  login: ログイン, ログアウト, 認証, サインイン
  contact: 問い合わせ, 問合せ, 問い合わせる, 問い合わせます, 問合わせ, 連絡, 相談, 質問する, 繋ぐ, つなぐ, つなぎ, toiawase
  report: 報告, 通報
  negotiate: 交渉, 値引き交渉
  answer: 承諾, 辞退
  rate: 評価
  redeem: 利用, 適用, 使用, 使う, 使い, 交換, 引き換え, 引換
  operate: 承認, 出荷, インポート, エクスポート, 公開, 割り当て, 割当, アップロード, 同期, 入荷, 補充, 棚卸, 却下, 発注, 付与, 出品, 計上
  other: >-
    計算, 検証, 分析, 集計, 要約, 翻訳, 変換, テスト, 並べ替え, 複製, コピー, リセット, 招待, チェックイン, 予測, 分類, 抽出,
    最適化, 試算, 接続, 同意
facets:
  detail: 詳細, 履歴, 番号, 内容, 明細, データ, shosai, rireki
  about: 情報, 方法, 概要, 種類, 流れ, 手順, joho, jouhou
  status: 状況, ステータス, 状態, 進捗, jokyo, joukyou
  link: リンク
  available: 空いて, 予約可能, 利用可能, 空いている, 受付可能, 購入可能, 予約できる, 空きのある
  own: 自分, 私の, マイ, 本人
  request: フォーム
  plain: 一覧, リスト
objects:
  business: 店舗, 会社, 店, レストラン, お店, 会社概要, サロン, クリニック, 医院, 病院, 施設, ショップ, 事業者, 旅館, ジム, 薬局, tenpo
  place: アクセス, 所在地, 支店, 営業所, 場所, 対応エリア
  address: 住所, 配送先, お届け先, 届け先
  opening: 営業時間, 診療時間, 定休日, 営業日, 受付時間, 休業日, 休診日, 連絡先, 開館時間
  callback: 折り返し
  product: 商品, 製品, カタログ, 品物, グッズ, 品揃え, ラインナップ, 部品, shohin, shouhin
  menu: メニュー, 料理, 品書き, 献立, ドリンク, 弁当, ピザ, 出前, テイクアウト, ランチ
  service: サービス, 施術, 修理, 清掃, クリーニング, カット, 診療科, マッサージ
  plan: プラン, コース, 料金プラン
  price: 価格, 料金, 値段, 費用, 運賃, 料金表, 価格表, 送料, ryokin, kakaku
  availability: 空き, 空席, 空室, 空き時間, 空き枠, 空き状況, 空車, 残席, 空き日程, kuseki, kushitsu, aki
  slot: 予約枠, 枠, 時間帯, スロット, 上映時間
  stock: 在庫, zaiko
  date: 日時, 時間, 日程, 予約日, 予約時間, 予約日時
  booking: 予約, アポイント, アポ, yoyaku
  meeting: 面談, 打ち合わせ, ミーティング
  extra: オプション, 手荷物
  visit: 診察, 受診, 見学, 内見, 試乗, 体験, カウンセリング, 訪問, 点検, 集荷, 来店, 健診, 検診, 車検
  table: テーブル
  seat: 座席, 席, コート, 駐車場
  stay: ホテル, 客室, 部屋, 宿泊, 宿, 会議室, 民泊
  trip: フライト, 航空便, 列車, 新幹線, 電車, 高速バス, フェリー, ツアー, 旅行, 便
  ride: タクシー, 配車, 送迎
  rental: レンタカー, 自転車, 車両, レンタル
  class: レッスン, 講座, クラス, 授業, セミナー, 教室, ワークショップ
  event: イベント, 公演, ライブ, 映画
  ticket: チケット, 航空券, 乗車券, 入場券, 切符, きっぷ
  order: 注文, オーダー, 購入, chumon, chuumon
  cart: カート, 買い物かご, かご, カゴ, 買い物カゴ, バスケット
  delivery: 配送, 配達, 荷物, 発送, 再配達, 宅配, お届け, haiso, haisou
  payment: 支払, 決済, 代金, shiharai, kessai
  invoice: 請求書, インボイス, seikyusho
  receipt: 領収書, レシート, 領収証, 納品書, ryoshusho
  refund: 返品, 返金, 払い戻, 払戻, henpin, henkin
  person: 顧客, ユーザー, 会員, お客様, 患者, 利用者, ゲスト, 参加者, 生徒, 宿泊者, 予約者, kaiin, kokyaku
  account: アカウント
  subscription: サブスクリプション, 定期購入, 定期便, サブスク, 会員プラン, メンバーシップ, 定期購読, 月額プラン, 会員資格, 定期配送
  contract: 契約
  newsletter: メルマガ, ニュースレター, メールマガジン
  waitlist: キャンセル待ち, 順番待ち, ウェイティングリスト, ウェイトリスト, 待機リスト, 空席待ち, 整理券, 入荷待ち
  voucher: クーポン, ポイント, ギフトカード, 割引, 割引コード, クーポンコード, ギフト券, 商品券, プロモーションコード, マイル, 優待
  quote: 見積, mitsumori
  message: メッセージ, 質問, 伝言
  enquiry: 問い合わせ, 問合せ, 問合わせ, toiawase
  support: サポート, オペレーター, ヘルプ, 窓口
  complaint: 苦情, クレーム
  issue: 不具合, 故障, トラブル, 破損, 問題
  review: レビュー, 口コミ, クチコミ, 評価, 感想, フィードバック, kuchikomi
  policy: ポリシー
  terms: >-
    利用規約, キャンセルポリシー, 返品ポリシー, 特定商取引, 規約, 規定, 約款, 返品条件, 返金ポリシー, キャンセル料, キャンセル規定,
    キャンセル条件, 保証, 注意事項, 特商法, kiyaku
  staff: スタッフ, 従業員, 担当者, 医師, スタイリスト, 講師, 社員, 管理者, ドライバー
  internal: 売上, 統計, 仕入, 発注書, シフト, 給与, 勤怠, 経費, 仕訳, 取引先, 倉庫, 受注, キャンペーン, 日報, 原価
  other: >-
    通知, ファイル, 設定, パスワード, カテゴリ, テンプレート, タスク, 書籍, 記事, プライバシーポリシー, ドキュメント, フォルダ,
    プロジェクト, コメント, 画像, 写真, レシピ, 天気, リマインダー, 権限, 支払い方法, 支払方法, 決済方法, お気に入り, 残高, 理由, 法令,
    求人, レポート, ログ, メモ, 予約語, 予約投稿, 録画, エンドポイント, タグ, メール
cues:
  date: 日付, 日時, チェックイン, 出発, 希望日
  selling: 販売, 取り扱い
  insurance: 保険
  customer: 顧客, お客様
  identity: 氏名, 名前, 電話番号, メールアドレス
  cancellation: キャンセル, 取消
  fulfilment: 発送済, 出荷済, 配達完了
  stocked: 在庫
  paying: カード番号, 決済トークン, クレジットカード
  handoff: 決済リンク, 決済ページ, 予約ページ, 購入ページ, 支払いリンク
  outbound: 顧客に, お客様に, 顧客へ, ユーザーに, 一斉, 配信
  adminonly: 管理者用, 管理者のみ, 管理者向け, スタッフ用, スタッフ専用, 店舗側, 管理画面, 社内用, 管理者専用
  trading: 銘柄, 株価, 指値, 成行, 約定, 建玉
  technical: サーバー, データベース, リポジトリ, デプロイ
  workplace: チャンネル, 仕訳, 勤怠
  calendar: カレンダー
  media: 天気, 法令, 国会, 気象
