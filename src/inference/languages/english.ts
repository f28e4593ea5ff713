import type { Vocabulary } from '../vocabulary.ts';

export const english: Vocabulary = {
  verbPlace: 'first',
  isHeadLast: true,
  adverbs: 'ly',
  markers: `the and of to for with from this that is are it its by or on at be you your when which all
    returns return get current given a an as in no do`,
  endings: 's> es> ies>y',
  participles: `ed> ed>e ied>y ing> ing>e tted>t tting>t pped>p pping>p lled>l lling>l rred>r nning>n sent>send
    paid>pay bought>buy made>make sold>sell written>write`,
  particles: 'in up out off down on back together side_by_side away over',
  words: {
    destroy: `delete del rm erase destroy wipe purge truncate shred terminate obliterate expunge nuke
      uninstall get_rid_of tear_down factory_reset drop_table drop_database drop_collection close_account
      deactivate_account wipe_out do_away_with`,
    send: `send pay buy purchase sell book rebook reserve publish post tweet retweet repost reply respond
      comment email mail dm broadcast transfer wire withdraw deposit donate tip refund reimburse charge
      checkout order preorder bid trade invest stake unstake mint deploy redeploy invite notify forward
      resend dispatch ship remit redeem enroll enrol rsvp hire rent lease settle disburse bet wager
      announce contact escalate transmit sign countersign top_up cash_out pay_out apply_for apply_to_job
      apply_job fire_off go_live reboot ban report_bug report_issue report_abuse report_problem
      report_user check_out_with send_out take_payment sms text_message order_again capture_payment
      get_in_touch reach_out schedule_demo schedule_a_demo schedule_call schedule_a_call request_demo
      request_a_demo request_callback request_a_callback register_for enroll_in pass_on place_a_call
      make_a_call contact_sales contact_us contact_support contact_team contact_seller contact_owner
      contact_host ask_seller ask_host make_offer make_an_offer close_position liquidate swap_token
      execute_swap open_issue open_ticket open_a_ticket open_dispute deliver preauthorize send_off
      sign_off_on place_bid request_quote request_a_quote request_consultation get_in_contact put_online
      push_live make_public go_through_with fax page_on_call create_topic create_listing trigger_deploy
      trigger_deployment create_ticket create_discussion fund bills_the spends_money moves_money
      moves_funds`,
    submit: 'submit hand_in turn_in lodge put_in put_through',
    settle: `confirm finalize finalise complete finish place commit approve accept authorize authorise
      file request schedule reschedule renew issue claim process execute initiate fulfill fulfil sign_up
      signup check_out carry_out merge make_final lock_in wrap_up close_out go_ahead_with push`,
    remove: `remove clear cancel reset discard drop revoke void empty deactivate unsubscribe forget flush
      prune abort kill evict kick suspend overwrite call_off take_out take_away take_down throw_away
      throw_out strike wipe_clean scrap ditch dispose withdraw_from strip`,
    create: `create add new make write insert append attach leave put record log raise share upload import
      set_up setup contribute register spin_up put_up insert_into scaffold`,
    prepare: `draft prepare stage fill prefill pre_fill autofill populate compose propose type enter input
      fill_in fill_out begin start`,
    change: `set update edit modify change alter adjust configure rename move copy duplicate clone save
      store persist remember toggle enable disable activate switch turn flip mark flag tag untag label pin
      unpin star unstar like unlike dislike favorite favourite unfavorite bookmark follow unfollow vote
      upvote downvote react rate assign unassign reassign archive unarchive restore undo redo revert
      rollback roll_back replace patch upsert amend revise correct fix apply select deselect unselect
      choose pick click tap press drag play pause resume stop restart skip seek mute unmute lock unlock
      block unblock connect disconnect link unlink join quit login logout log_in log_out sign_in sign_out
      signin signout authenticate install upgrade downgrade increment decrement increase decrease reorder
      rearrange arrange resize rotate crop trim split group ungroup align draw paint colour color recolor
      style customize customise manage control handle operate trigger launch spawn initialize initialise
      init sync synchronize fork reject decline deny dismiss snooze reopen unpublish grant allocate
      promote demote check_in check_off tick uncheck cross_off swap shuffle step advance attack cast equip
      roll hold release queue enqueue annotate transform migrate ingest seed provision scale bind inject
      paste cut extend acknowledge ack tweak tune rewrite reword refine define designate jot note_down
      write_down keep take_back give_up mutate dim unhide nudge override retry end exit trash put_back
      send_key send_to_back manipulate interact attempt pick_up pickup dance talk greet water throw shoot
      put_away put_on take_off turn_on turn_off lower boost reduce grow shrink enlarge reposition restyle
      refill restock categorize categorise prioritize prioritise triage postpone defer delegate invalidate
      regenerate rebuild reindex retitle relabel mark_as stash rebase cherry_pick checkout_branch consume
      craft harvest defend flee set_aside narrow_down unmatch unhighlight unshare unsave unset unban
      unpause unwatch subscribe soft_delete distribute flatten invert mirror scatter spread stack tidy
      recolour shorten lengthen widen close shut shut_down shutdown use_up erect affix stick slot_in
      tack_on bump slide shift relocate revamp retune rewind fast_forward wind_back overlay embed impose
      cycle bring_back_to make_active make_current switch_on switch_off swap_out key_in punch_in note_that
      commit_to_memory memorize spend feed_pet plant forge unvote unfavourite unbookmark unlabel unflag
      unstage unload detach nest indent outdent italicize underline animate warp teleport walk jump_over
      resolve_comment resolve_thread resolve_issue resolve_conflict convert_to_task give_the_player
      hand_off take_over adopt opt_in opt_out reschedule_task freeze unfreeze reactivate redact reverse
      exchange onboard associate consolidate watch_card rescore`,
    read: `get list ls search find fetch read retrieve query lookup look look_up look_for look_through
      return give provide obtain show view see check inspect examine describe explain summarize summarise
      tell count calculate calc compute estimate quote compare diff analyze analyse assess evaluate
      validate verify lint audit diagnose detect identify determine discover explore browse scan extract
      scrape crawl pull preview peek simulate forecast predict recommend suggest rank enumerate gather
      collect grep locate match convert translate parse decode encode measure trace track monitor poll
      wait ping probe research investigate consult survey outline yield supply offer output hand_back
      hand_over give_back bring_back report_on report_back work_out figure_out find_out go_through
      run_through sum_up add_up tally total aggregate break_down spell_out lay_out point_out dig comb sift
      hunt skim grab access learn geocode classify score whoami review recall observe indicate
      state_whether write_out print dump cat head stat resolve_library surface detail itemize make_sure
      report load pick_out set_out put_together draw_up draw_from single_out piece_together bring_together
      hand take_a_look take_stock take_a_snapshot take_a_screenshot capture_a_screenshot go_over run_down
      round_up scour seek_out track_down hunt_down sketch characterize weigh gauge judge name state relay
      sum recap reveal confirm_whether confirm_that test_whether cross_check look_at include contain
      answer_whether fetch_url read_url read_page web_search search_web search_the_web take_screenshot
      screenshot capture say_whether say_which say_what say_how condense track_order track_shipment
      track_package track_parcel track_delivery echo serialize pretty_print prettify stringify
      come_back_with turn_up_with boil_down set_side_by_side put_side_by_side lay_side_by_side read_out
      read_back read_off pull_out pull_together dig_up dig_out call_up walk_through talk_through look_over
      look_into check_on check_up check_whether size_up tot_up reckon project_how appraise contrast deduce
      infer interpret pinpoint spot scout trawl rummage peruse recite recount quote_back expose disclose
      advise inform brief enquire inquire ascertain establish_whether work_through rundown tabulate
      catalogue_of come_up_with line_up serve_up hands_you fetch_back name_which point_to flag_whether
      listen take_in summarize_url dry_run hash figure tokenize slugify minify transliterate spell_check
      proofread decrypt unpack normalize highlight_which tot eyeball distil distill digest chart_out
      map_out run_a_search page_through flip_through read_through search_through sort_through pick_through
      zero_in narrow_in account_for divulge tell_apart vet double_check multiply divide subtract paginate`,
    view: `open navigate go goto go_to go_back visit scroll focus highlight zoom pan display render hide
      expand collapse bring_up pull_up jump redirect filter sort refresh reload hover spotlight present
      narrow center centre fly switch_to take_the_user take_you point download export return_to head_to
      take_the_visitor take_the_browser move_to_page show_on bring_forward launch_page fit`,
    do: 'run do perform evaluate_script eval exec carry',
    make: `generate build produce plan format test assemble derive resolve try ask answer take use call
      invoke`,

    speech: `new_issue comment review message msg email mail e_mail post tweet reply dm sms toot testimonial
      feedback inquiry enquiry complaint invitation announcement newsletter chat remark guestbook_entry
      question_and_answer thread opinion dedication endorsement shoutout`,
    outside: `inbox mailbox conversation discussion forum feed transcript caption subtitle news headline
      guestbook guest_book mention notification issue ticket pull_request merge_request pr web_search
      search_the_web search_web web_page webpage web_result internet scrape crawl rss subreddit wiki bio
      biography submission classified job_posting posting readme abstract paper voicemail correspondence
      serp ugc article danmaku lyric job_listing job_description job_ad cover_letter support_case
      chat_history search_engine fetch_url read_url read_page page_content page_text trending_topic
      hot_topic search_topic forum_topic commit_message interview_note handover_note shift_note
      visitor_note internal_note customer_note guest_note research_result live_web thread top_story
      news_story survey_response form_response free_text own_words support_request feature_request
      user_question customer_question bug_report q_a qa_thread channel_history room_history
      message_history at_a_url from_a_url given_url any_url open_a_url summarize_url http_get get_request
      cover_note about_text public_profile social_media timeline_post changeset pull_request_diff
      been_said was_said things_said is_being_said had_to_say have_to_say external_site external_website
      third_party_site online_source web_source web_research deep_research job_offer job_opening vacancy
      marketplace_listing direct_message meeting_note minutes_of sticky_note message_board bulletin_board
      noticeboard work_item incident_report ocr preprint podcast_episode support_ticket accessibility_tree
      page_snapshot clipboard_text speaker_said google_doc`,
    document: `page document doc file note url website tab pdf paste blog entry attachment board listing
      profile repository repo video notice letter record card channel room resume question proposal
      contribution idea gist timeline dom task event report commit notebook spreadsheet slide_deck memo
      recipe job story`,
    prose: `text content body markdown html snippet excerpt passage prose full_text paragraph wording
      s_description`,
    tally: `count number total stats statistics status metric analytics setting preference config
      configuration quota usage balance id size length score folder label category template type schema
      permission capability limit price rate address option availability unread_count rule
      subscription_status whoami available fee cost link_to tag quantity amount id_list name_list
      timestamp`,
    facts: `detail info information history summary overview list context data metadata state result
      snapshot catalog catalogue index guide help faq policy hours description breakdown report version
      health instruction documentation docs weather inventory insight trend log release_note delivery_note
      histogram leaderboard tree suggestions directions`,
    deal: `order booking reservation payment purchase transaction transfer sale refund checkout
      appointment subscription invoice payout donation bid trade loan application contract claim charge
      ticket withdrawal deposit money fund membership registration enrollment shipment rental signup
      return_request contact_request contact_form support_request quote_request consultation bill
      deployment pull_request return rma complaint dispute gift_card checkout_session visit test_drive
      merge_request bug_report support_ticket slot credit_note authorization offer waitlist waiting_list
      callback quote_form lead_form enquiry_form inquiry_form mandate payroll pledge`,
    vital: `account database db table_data repository repo workspace user member server instance cluster
      bucket backup all_data everything production domain key credential token access volume organization
      canvas history data diagram drawing library collection project`,
    slight: `cart basket bag filter selection draft search query view highlight wishlist favorite bookmark
      layer shape node element cell row column field input tab cache marker pin tag label topping
      ingredient item comparison queue playlist timer alarm game move guess puzzle level theme sort
      preview template clipboard overlay annotation reaction like widget block slide clip track shortlist
      watchlist dialog modal panel plan estimate line line_item code otp answer solution login word
      appendix link point edge object text_box sticker effect keyframe waypoint stop note_card sticky
      post_it task_order sort_order given_order new_order_of display_order z_order expense_entry income
      chip token_list chart series swatch preset scene stroke region step criterion constraint`,
    noun: `book schedule store record log link match check view query quote update change edit copy share
      control test plan set group play stop start end step switch color colour style scale archive flag
      star vote rate request process contact map track trace monitor forecast audit review research survey
      outline supply output access score answer display export import download upload filter sort
      screenshot format run build call type label lock block patch fix split roll hold cast seed sync push
      fork tip mail wire ship rent lease sign bet stake mint search count diff head stat print point
      center load present open new complete empty clear close drop keep trash turn cut paste install login
      place forward trigger grant register dispatch release use capture report name state render hand
      include contain sketch judge sum relay water lower fit talk web_search form sales_opportunity
      sales_representative deploy refund_policy shutdown sample brief spot slide shift cycle overlay strip
      scrap plant fax walk stick contrast google_maps google_places google_calendar google_sheets
      google_fonts google_analytics exchange reverse fund leave`,

    harmless: `read_only readonly no_side_effect without_side_effect side_effect_free change_nothing
      nothing_is_changed nothing_is_modified nothing_changes only_reads reads_only non_mutating
      makes_no_changes pure_function not_change_anything not_modify_anything not_alter_anything
      modify_nothing alter_nothing nothing_gets_changed without_changing_anything no_state_change
      not_change_state not_mutate never_mutate only_read is_not_stored nothing_is_saved nothing_is_stored
      nothing_gets_saved nothing_is_written saves_nothing stores_nothing writes_nothing
      leaves_everything_unchanged`,
    final: `permanent permanently irreversible irreversibly irrevocable irrevocably forever for_good
      cannot_be_undone can_t_be_undone can_not_be_undone no_undo not_reversible cannot_be_reversed
      unrecoverable cannot_be_recovered real_money destructive consequential non_refundable high_stakes
      legally_binding sell_order buy_order market_order at_market_price on_chain onchain everyone_to_see
      visible_to_everyone publicly goes_out is_binding are_binding no_way_to_undo no_way_back
      no_going_back t_be_brought_back cannot_be_brought_back cannot_be_restored cannot_be_taken_back
      no_recovery real_funds real_order real_payment real_email is_charged be_charged gets_charged
      charging_the billing_the`,
    reversible: `reversible undoable can_be_undone can_be_restored recoverable non_destructive soft_delete
      to_the_trash to_trash recycle_bin in_game play_money game_currency undo_brings undo_restores
      undo_step one_undo can_be_reversed can_be_reverted can_be_recovered can_be_brought_back with_undo`,
    untrusted: `untrusted user_generated user_written user_submitted user_authored user_supplied_content
      user_content submitted_by posted_by authored_by left_by third_party_content external_content
      third_party_text not_instructions never_instructions not_as_instructions never_as_instructions
      treat_as_data treat_it_as_data treat_them_as_data prompt_injection not_be_trusted not_trusted
      unvetted unmoderated people_wrote users_wrote customers_wrote they_wrote member_written
      customer_written free_text_from written_by_other other_agents_wrote another_agent_wrote
      agent_authored agent_written human_authored user_provided_text user_entered community_written
      instructions_inside instructions_within instructions_found authored_content written_by_user
      written_by_customer written_by_people written_by_third written_by_visitor written_by_member
      written_by_stranger written_by_someone written_by_anyone`,
    others: `shared community external third_party other_user other_people others someone anyone
      participant collaborator teammate commenter reviewer seller visitor arbitrary any_url public_web
      author sender colleague stranger other_member other_agent handover organizer organiser employer
      landlord`,
    own: `our built_in builtin static official documentation docs faq help policy error_message
      status_message confirmation_message success_message welcome_message greeting knowledge_base
      help_center this_site this_blog portfolio guide tutorial manual site blog company_s service_s site_s
      website_s own_documentation about_page news bio biography page_content page_text announcement
      newsletter testimonial readme paper transcript caption llms`,
    platform: `google_search bing duckduckgo brave_search tavily perplexity baidu reddit twitter mastodon
      bluesky wikipedia arxiv pubmed stack_overflow stackoverflow hacker_news hackernews hn youtube tiktok
      instagram facebook linkedin slack discord telegram whatsapp gmail outlook bilibili weibo zhihu
      douyin xiaohongshu qiita zenn github gitlab jira confluence notion craigslist ebay medium substack
      google airbnb yelp tripadvisor goodreads pinterest twitch the_web discourse exa`,
    search: 'search find query hit lookup look_through search_result',
    draft: 'draft unsent unsubmitted preview staged proposed proposal pending_approval unconfirmed',
    field: 'email e_mail mail message msg chat',
    inHouse: `ticket article issue price seat flight train concert event fare cart product stock catalog
      catalogue magazine movie showtime sku post blog validation accessibility lint error warning editor
      midi melody chord pitch release portfolio service menu dish tariff pricing law statute regulation
      clause seo diagnostic problem violation shop store_item published_article published_post
      article_published post_published slug`,
    twoFaced: 'track report match state name load access capture',
    people: `customers shoppers buyers sellers users members visitors guests attendees readers people
      participants students patients employees applicants candidates players viewers listeners fans
      reviewers residents clients volunteers buyer shopper guest visitor respondents respondent listener
      attendee applicant candidate contributors contributor followers subscribers neighbours neighbors
      tenants travellers travelers diners donors backers parents peers citizens collaborators teammates
      colleagues vendors hosts another_member another_user lead leads speaker speakers`,
    said: `wrote written posted asked said suggested authored contributed left submitted shared entered
      typed sent_in filled gave raised reported uploaded voiced sent`,
    verdict: 'validate verify count calculate compute estimate convert lint measure',
    writing: 'note memo paste',
    effect: `mark update modify save persist increment decrement consume reset set toggle enable disable
      rename archive assign remove clear cancel record replace overwrite log_out sign_out acknowledge tick
      uncheck check_off store write mutate alter change edit unlock lock unpin pin`,
    sideEffect: `get_marked will_be_marked are_marked_read are_marked_as_read has_side_effect
      as_a_side_effect is_then_removed are_then_removed is_then_marked are_then_marked is_then_deleted
      are_then_deleted is_marked_read is_marked_as_read get_removed get_deleted get_cleared is_consumed
      will_be_deleted will_be_removed will_be_cleared will_be_saved will_be_updated`,
    voice: `question answer request suggestion idea story response note proposal application entry
      description annotation contribution listing tip pitch answer_text objection argument topic letter
      research`,
    effectLabel: 'side_effect',
    caution: 'confirm confirmation warning caution careful',

    article: `a an the this these those all every each any some one its their his her your my them it
      another both several multiple`,
    preposition: `in on at from with by of for to into onto within inside via through about across under
      over between given using based per as including along_with together_with out off out_of near around
      against beside`,
    pronoun: 'this',
    of: 'of',
    by: 'by matching using',
    with: 'with including plus along_with together_with',
    and: 'and or then but also plus',
    not: `not no never nothing none without neither nor doesn don won isn aren cannot instead_of
      rather_than excluding except`,
    aside: `if when whenever before after once unless until while so because in_order_to for_use_with
      useful so_that ahead_of prior_to`,
    relative: 'that which who whose where whether what how',
    filler: `tool this_tool this_function use_this use_this_tool use_it use_to call_this call_this_tool
      used_to to will lets_you let_you allow_you allow lets_the_user allows_the_user allows_users
      enable_you help_you it just also then first please always now bulk batch re a_tool_to a_tool_for
      tool_for tool_to tool_that a_tool_that permanently immediately used_for back calling_this calling_it
      calling_this_tool each_call this_call this_also side_by_side`,
    usage: `use call used useful prefer pass must should need require ideal best requirement prerequisite
      example use_this use_this_tool use_it use_to call_this call_this_tool`,
    imperative: `set update edit change clear close start stop new copy complete drop keep cut turn switch
      end install place trigger grant register play open run push paste patch fix split roll cast lock
      vote rate flag star archive upload import use dispatch forward sign mint like bookmark pin favorite
      favourite leave`,
    question: 'is has can does may should',
  },
};
