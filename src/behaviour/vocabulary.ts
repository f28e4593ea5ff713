/** The words by which paths, operation names and bodies say what a request is for. Lower case, no accents. */

const words = (...lists: string[]) => new Set(lists.join(' ').split(' '));

export const READ_VERBS = words(
  'get fetch load retrieve search msearch mget find query lookup look filter browse describe inspect',
  'suggest suggestions autocomplete typeahead recommend recommendations match compare',
  'calculate calc compute estimate quote convert translate geocode preview simulate dryrun validate render',
  'analyze analyse summarize summarise aggregate evaluate parse explain download explore discover locate exists',
  'suche suchen finden abfrage abfragen abrufen berechnen pruefen prufen vorschau filtern',
  'buscar busca busqueda buscador consulta consultar obtener listar calcular cotizar filtrar validar',
  'recherche rechercher chercher trouver obtenir lister calculer filtrer apercu',
  'pesquisa pesquisar procurar obter cerca cercare ricerca zoek zoeken sok szukaj poisk kensaku sousuo chaxun',
  '搜索 搜尋 查询 查詢 查找 获取 取得 検索 照会 검색 조회 поиск',
);

export const WRITE_VERBS = words(
  'add create insert append save put set update edit modify change patch upsert write rename move',
  'delete remove destroy clear reset purge erase archive restore cancel revoke approve reject accept decline',
  'submit send publish unpublish upload import register signup subscribe unsubscribe enroll invite assign',
  'place pay buy purchase checkout checkin charge refund withdraw donate redeem reserve confirm renew apply',
  'mark toggle increment decrement enable disable activate deactivate follow unfollow unlike upvote downvote',
  'pin unpin dismiss join leave logout signout merge commit mutate',
  'erstellen anlegen speichern hinzufuegen hinzufugen aendern andern aktualisieren loeschen loschen entfernen',
  'senden bestellen buchen kaufen bezahlen stornieren',
  'crear guardar agregar anadir actualizar editar eliminar borrar enviar comprar pagar reservar cancelar',
  'creer enregistrer ajouter modifier supprimer envoyer acheter payer reserver annuler',
  'criar salvar adicionar atualizar excluir remover apagar salva aggiungi elimina opslaan toevoegen verwijderen',
  '创建 新增 添加 保存 更新 修改 删除 刪除 提交 发送 取消 支付 作成 追加 削除 登録 送信 저장 삭제',
);

/** Reads in `listOrders` and `/orders/list`, but a thing to write to in `/reading-list`. */
export const LEADING_READ_VERBS = words('list read check count show view verify');

export const NOUNS_TOO = words(
  'search filter query quote place purchase checkout checkin signup refund charge import upload archive',
);

/** What people ask a server about. */
export const ANSWER_NOUNS = words(
  'availability available details detail info results facets price prices pricing rates stock forecast',
  'balance summary directions nearby similar tracking check count status eligibility stats',
);

/** What a POST adds to or changes, in the singular. */
export const KEPT_THINGS = words(
  'order cart basket bag booking reservation appointment payment transfer transaction subscription invoice',
  'comment review rating post reply message note todo task ticket issue draft feedback vote like reaction',
  'favorite favourite wishlist watchlist bookmark reminder setting preference profile account contact history',
  'newsletter invitation rsvp seen viewed bestellung bestellungen warenkorb buchung kommentar kommentare',
  'pedido carrito carrinho reserva comentario commande panier commentaire',
);

export const ANALYTICS_WORDS = words(
  'analytics telemetry metrics beacon collect pixel rum vitals pageview pageviews impression impressions',
  'matomo piwik gtag gtm insights sentry otlp traces csp',
);

/** Analytics at `/api/events`, but a calendar at `/calendars/7/events`. */
export const EVENT_WORDS = words('event events log logs logging track tracking stats hit ping metric usage');

export const FILLER_WORDS = words('api rest client web app public internal batch php json');

export const SEARCH_KEYS = words(
  'q query search searchterm searchtext searchquery term keyword keywords where criteria prefix',
  'suche suchbegriff busqueda consulta recherche pesquisa',
);

export const PAGING_KEYS = words(
  'filter filters facets page pagesize perpage limit offset cursor sort sortby orderby',
);

/** What a body has when it hands something over to keep. */
export const CONTENT_KEYS = words(
  'text title body content message note comment quantity qty amount rating value',
);

export const RESULT_KEYS = words(
  'results hits matches suggestions rows records edges treffer resultados resultats',
);

/** How an answer says that something changed, as a key or in its status. */
export const CHANGE_WORDS = words(
  'created added inserted saved stored updated changed modified deleted removed cancelled canceled submitted',
  'sent placed booked reserved subscribed archived marked queued affected',
);

export const ACKNOWLEDGEMENT_KEYS = words('ok success status message result code id done acknowledged error');

export const ANALYTICS_HOSTS =
  /(?:^|\.)(?:(?:google-analytics|googletagmanager|analytics\.google|api(?:-js|-eu)?\.mixpanel|api2?(?:\.eu)?\.amplitude|i\.posthog|hotjar|fullstory|heapanalytics|cloudflareinsights|vercel-insights|browser-intake-datadoghq|usefathom|bat\.bing)\.com|(?:segment|plausible|hotjar|ingest(?:\.\w+)?\.sentry)\.io|(?:doubleclick|nr-data)\.net|clarity\.ms)$/;

export const EVENT_KEYS = words('event events eventname eventtype anonymousid distinctid metric metrics');

/** What analytics report, and the verbs of reporting it. */
export const REPORTED_WORDS = words(
  'send submit add put write upload increment checkout purchase signup search lookup view views click clicks',
  'error errors page tool call',
);

export const CALENDAR_KEYS = words('start startat startsat starttime startdate date when attendees venue');

export const KEPT_SEARCH_WORDS = words('saved history alert alerts recent');
