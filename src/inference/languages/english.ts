import type { Vocabulary } from '../vocabulary.ts';

export const english: Vocabulary = {
  verbPlace: 'first',
  markers: `the and of to for with from this that is are it its by or on at be you your when which all
    returns return get current given`,
  endings: 's> es> ies>y',
  participles: `ed> ed>e ied>y ing> ing>e tted>t tting>t pped>p pping>p lled>l lling>l rred>r nning>n sent>send
    paid>pay bought>buy made>make sold>sell written>write`,
  words: {
    destroy: `delete del rm erase destroy wipe purge truncate shred terminate obliterate expunge nuke uninstall
      get_rid_of tear_down factory_reset`,
    send: `send pay buy purchase sell book rebook reserve publish post tweet retweet repost reply respond comment
      email mail dm broadcast transfer wire withdraw deposit donate tip refund reimburse charge checkout
      order preorder bid trade invest stake unstake mint deploy redeploy invite notify forward resend dispatch
      ship remit redeem enroll enrol rsvp hire rent lease settle disburse bet wager announce contact merge
      escalate transmit sign countersign top_up cash_out pay_out apply_for apply_to_job apply_job fire_off
      go_live reboot shut_down shutdown ban`,
    submit: `submit confirm finalize finalise complete finish place commit approve accept authorize authorise
      file lodge request schedule reschedule register subscribe renew issue claim process execute initiate
      fulfill fulfil hand_in turn_in sign_up signup check_out carry_out put_in put_through report`,
    remove: `remove clear cancel reset discard drop revoke void empty close deactivate unsubscribe forget flush
      prune abort kill evict kick suspend overwrite call_off take_out take_away take_down throw_away`,
    create: `create add new make write insert append attach leave put record log raise share upload import
      set_up setup contribute`,
    prepare: `draft prepare stage fill prefill pre_fill autofill populate compose propose type enter input
      fill_in fill_out begin start`,
    change: `set update edit modify change alter adjust configure rename move copy duplicate clone save store
      persist remember toggle enable disable activate switch turn flip mark flag tag untag label pin unpin star
      unstar like unlike dislike favorite favourite unfavorite bookmark follow unfollow vote upvote downvote
      react rate assign unassign reassign archive unarchive restore undo redo revert rollback roll_back replace
      patch upsert amend revise correct fix apply select deselect unselect choose pick click tap press drag
      play pause resume stop restart skip seek mute unmute lock unlock block unblock connect disconnect link
      unlink join quit login logout log_in log_out sign_in sign_out signin signout authenticate install
      upgrade downgrade increment decrement increase decrease reorder rearrange arrange resize rotate crop
      trim split group ungroup align draw paint place_on colour color recolor style customize customise
      manage control handle operate trigger launch spawn initialize initialise init sync synchronize push
      fork reject decline deny dismiss snooze reopen unpublish grant allocate promote demote check_in check_off
      tick uncheck cross_off swap shuffle step advance attack cast equip roll hold release queue enqueue
      annotate transform migrate ingest seed provision scale bind inject paste cut extend acknowledge ack
      tweak tune rewrite reword refine define designate jot note_down write_down keep take_back give_up
      mutate increment dim unhide nudge override retry end exit trash put_back`,
    read: `get list ls search find fetch read retrieve query lookup look look_up look_for look_through return
      give provide obtain show view see check inspect examine describe explain summarize summarise tell
      count calculate calc compute estimate quote compare diff analyze analyse assess evaluate validate verify
      lint audit diagnose detect identify determine discover explore browse scan extract scrape crawl pull
      preview peek simulate forecast predict recommend suggest rank enumerate gather collect grep locate match
      convert translate parse decode encode measure trace track monitor poll wait ping probe research
      investigate consult survey outline yield supply offer output hand_back hand_over give_back bring_back
      report_on report_back reports work_out figure_out find_out go_through run_through sum_up add_up tally
      total aggregate break_down spell_out lay_out point_out dig comb sift hunt skim grab access learn
      geocode classify score whoami is has can ask answer review recall observe indicate state_whether
      check_out_the write_out print dump cat head stat resolve_library surface detail itemize make_sure`,
    view: `open navigate go goto go_to go_back visit scroll focus highlight zoom pan display render reveal hide
      expand collapse bring_up pull_up jump redirect filter sort refresh reload hover spotlight present
      narrow center centre fly switch_to take_the_user take_you point load download export screenshot`,
    do: `run do perform generate build produce take call invoke use try test plan format capture resolve
      evaluate_script eval exec carry assemble derive`,

    speech: `comment review message msg email mail e_mail post tweet reply dm sms toot testimonial feedback
      inquiry enquiry complaint invitation announcement newsletter chat answer_text`,
    outside: `inbox mailbox thread conversation discussion forum feed transcript caption subtitle news
      headline guestbook guest_book mention notification issue ticket pull_request merge_request pr
      web_search search_the_web search_web web_page webpage web_result internet scrape crawl rss reddit
      subreddit hacker_news hackernews wikipedia wiki arxiv pubmed stack_overflow stackoverflow twitter mastodon
      bluesky bio biography submission classified job_posting posting readme abstract paper voicemail
      correspondence google bing duckduckgo serp ugc`,
    document: `page document doc file article note url website site web tab pdf paste blog story entry attachment
      board listing profile repository repo video notice letter record card channel room resume question
      proposal contribution idea gist snippet_file timeline dom task event report commit`,
    prose: `text content body markdown html snippet excerpt passage prose full_text paragraph wording words`,
    tally: `count number total stats statistics status state_of metric analytics setting preference
      config configuration quota usage balance id size length rating score folder label category
      template type schema permission capability limit price rate address option availability`,
    facts: `detail info information history summary overview list context data metadata state result snapshot
      catalog catalogue index guide help faq policy hours description breakdown report version health
      instruction documentation docs weather inventory insight trend log`,
    deal: `order booking reservation payment purchase transaction transfer sale refund checkout appointment
      subscription invoice payout donation bid trade swap loan application contract claim charge ticket
      withdrawal deposit money fund membership registration enrollment shipment rental lead signup return_request
      contact_request contact_form support_request quote_request meeting consultation offer bill deployment
      release pull_request issue`,
    vital: `account database db table_data repository repo workspace project user member server instance cluster
      bucket backup all_data everything production domain key credential token access volume organization`,
    slight: `cart basket bag filter selection draft search query view highlight wishlist favorite bookmark
      canvas layer shape node element cell row column field input form tab cache marker pin tag label
      topping ingredient item comparison queue playlist timer alarm game move guess puzzle level theme
      sort preview template clipboard overlay annotation reaction like widget block slide clip track
      shortlist watchlist dialog modal panel proposal plan estimate`,
    noun: `book schedule store record log link match check view query quote update change edit copy share
      control test plan set group play stop start end step switch color colour style scale archive flag
      star vote rate request process contact map track trace monitor forecast audit review research survey
      outline supply output access score answer display export import download upload filter sort screenshot
      format run build call type label lock block patch fix split roll hold cast seed sync push fork
      tip mail wire ship rent lease sign bet stake mint search count diff head stat print point center
      load present open new complete empty clear close drop keep trash turn cut paste install login place
      reports forward trigger grant register dispatch release use capture is has can`,

    harmless: `read_only readonly no_side_effect without_side_effect side_effect_free change_nothing
      nothing_is_changed nothing_is_modified nothing_changes only_reads reads_only non_mutating
      makes_no_changes pure_function dry_run`,
    final: `permanent permanently irreversible irreversibly irrevocable irrevocably forever for_good
      cannot_be_undone can_t_be_undone can_not_be_undone no_undo not_reversible cannot_be_reversed
      unrecoverable cannot_be_recovered real_money destructive consequential binding non_refundable high_stakes`,
    reversible: `reversible undoable can_be_undone can_be_restored recoverable non_destructive soft_delete
      to_the_trash to_trash recycle_bin`,
    untrusted: `untrusted user_generated user_written user_submitted user_authored user_supplied_content
      user_content written_by submitted_by posted_by authored_by left_by third_party_content external_content
      third_party_text not_instructions never_instructions not_as_instructions never_as_instructions`,
    others: `shared community external third_party other_user other_people others someone anyone participant
      collaborator teammate author sender commenter reviewer seller visitor remote arbitrary any_url online`,
    own: `our built_in builtin static official documentation docs faq help policy error_message status_message
      confirmation_message success_message welcome_message greeting`,

    article: `a an the this these those all every each any some one its their his her your my them it another
      both several multiple`,
    preposition: `in on at from with by of for to into onto within inside via through about across under over
      between given using based per as`,
    and: 'and or then but also plus',
    not: `not no never nothing none without neither nor doesn don won isn aren cannot instead_of rather_than
      excluding except`,
    aside: `if when whenever before after once unless until while so because in_order_to for_use_with
      useful so_that ahead_of prior_to`,
    relative: 'that which who whose where whether what how',
    filler: `tool function this_tool this_function use_this use_this_tool use_it use_to call_this call_this_tool
      used_to to will lets_you let_you allow_you allow lets_the_user allows_the_user allows_users enable_you
      help_you it just also then first please always now bulk batch re`,
    usage: `use call used useful prefer pass must should need require ideal best requirement prerequisite
      example use_this use_this_tool use_it use_to call_this call_this_tool`,
  },
};
