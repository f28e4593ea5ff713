import type { Vocabulary } from '../vocabulary.ts';

export const french: Vocabulary = {
  verbPlace: 'first',
  markers: `le la les l d des du de et un une en dans pour par avec sur au aux est sont qui que ne pas ou son sa ses
    a ce cette retourne renvoie récupère tous`,
  endings:
    'e>er ez>er it>ir it>ire s> x> d>dre oie>oyer aie>ayer uie>uyer met>mettre ient>enir vre>vrir ette>eter elle>eler',
  participles: 'ee>er ees>er ant>er',
  particles: 'en_ligne à_jour',
  words: {
    destroy: 'supprimer effacer détruire purger désinstaller',
    send: `envoyer expédier transmettre transférer payer régler acheter vendre réserver commander publier
      poster répondre commenter virer rembourser inviter notifier louer signer contacter postuler facturer
      déployer diffuser résilier encaisser mettre_en_ligne débiter adresser faire_parvenir fait_parvenir
      acquitter verser prélever enchérir tweeter prévenir faire_suivre fait_suivre demander_devis
      demander_un_devis demande_un_devis`,
    submit: 'soumettre déposer',
    settle: `confirmer finaliser terminer passer demander approuver accepter autoriser planifier
      programmer inscrire abonner souscrire renouveler émettre traiter effectuer prendre valider signaler
      conclure solliciter`,
    remove: `retirer enlever vider annuler réinitialiser abandonner révoquer fermer clôturer désactiver
      désabonner écraser ôter jeter`,
    create: `créer ajouter insérer joindre écrire enregistrer noter laisser mettre placer téléverser
      importer partager consigner uploader glisser inscrire_dans rajouter verser_au`,
    prepare: 'préparer remplir préremplir rédiger saisir renseigner commencer démarrer taper',
    change: `mettre_à_jour modifier éditer changer ajuster définir fixer configurer renommer déplacer
      copier dupliquer sauvegarder stocker mémoriser basculer activer marquer cocher attribuer assigner
      affecter archiver restaurer remplacer corriger appliquer sélectionner choisir cliquer jouer arrêter
      bloquer verrouiller connecter déconnecter associer lier installer augmenter diminuer tourner
      dessiner gérer piloter synchroniser rejeter refuser voter aimer remettre dépublier allumer éteindre
      éteint déclencher rapprocher régler_le réordonner réorganiser décocher épingler avancer permuter
      inverser retoucher réaffecter désassigner rétablir personnaliser baisser ranger classer_dans
      faire_passer fait_passer régénérer cloner clore rouvrir migrer`,
    read: `obtenir retourner renvoyer récupérer consulter chercher rechercher lister énumérer afficher
      montrer lire voir trouver retrouver localiser vérifier contrôler calculer estimer compter comparer
      analyser évaluer décrire expliquer résumer extraire indiquer donner fournir présenter recommander
      suggérer proposer traduire convertir simuler explorer inspecter identifier détecter déterminer
      interroger détailler parcourir prévisualiser rendre dire recenser inclure inclut ramener ramène
      restituer dresser rapporter exposer livrer relever recueillir rassembler repérer dénicher fouiller
      sonder examiner connaître fait_connaître faire_connaître renseigne_sur récapituler synthétiser
      chiffrer dénombrer révéler préciser sortir passe_en_revue aller_chercher va_chercher diagnostiquer`,
    view: `ouvrir naviguer aller défiler surligner zoomer masquer filtrer trier charger télécharger
      exporter rediriger`,
    do: 'exécuter faire lancer réaliser',
    make: 'générer tester construire produire',

    speech: `commentaire avis critique message courriel mail publication témoignage réclamation invitation
      opinion retour_client`,
    outside: `boîte_de_réception fil conversation discussion forum transcription sous_titre actualité
      mention notification page_web recherche_web sur_le_web internet annonce livre_d_or article chat
      offre_d_emploi messagerie`,
    document: 'page document fichier note billet entrée pièce_jointe profil site question tâche',
    prose: 'texte contenu corps extrait paragraphe',
    tally: `nombre total décompte état statut statistique paramètre réglage préférence solde dossier
      catégorie modèle type prix tarif adresse disponibilité coût frais lien`,
    facts: `détail information info historique aperçu synthèse liste donnée résultat catalogue aide guide
      description rapport horaire fiche météo`,
    deal: `commande réservation paiement achat transaction virement vente remboursement rendez_vous rdv
      abonnement facture don enchère contrat demande inscription candidature argent formulaire_de_contact`,
    vital: 'compte base_de_données projet utilisateur membre serveur client',
    slight: 'panier filtre sélection brouillon vue favori calque élément ligne colonne champ étiquette',
    noun: 'recherche analyse copie marque résumé',

    harmless: `lecture_seule ne_modifie_rien ne_change_rien sans_effet_de_bord aucune_modification
      read_only n_enregistre_rien`,
    final: `définitif définitive définitivement irréversible irrévocable pour_de_bon pour_toujours
      argent_réel sans_retour impossible_à_annuler ne_peut_pas_être_annulé ne_peut_pas_être_annulée
      publiquement`,
    reversible: 'corbeille réversible',
    untrusted: `non_fiable généré_par_les_utilisateurs écrit_par écrits_par rédigé_par rédigés_par
      de_tiers pas_des_instructions`,
    others: 'communauté externe autres_utilisateurs participant auteur expéditeur visiteur',
    own: 'notre nos officiel officielle documentation blog du_site ce_site',
    search: 'chercher rechercher',
    draft: 'brouillon',
    field: 'mail courriel message',
    inHouse: 'article prix panier produit catalogue stock publication blog loi service menu boutique',
    people: `clients utilisateurs visiteurs lecteurs membres acheteurs participants candidats patients
      voyageurs internautes`,
    said: 'écrits rédigés laissés posées laissées rédigées envoyés envoyées disent pensent publiés',
    verdict: 'compter calculer convertir',
    writing: 'note',
    effect: 'marquer enregistrer sauvegarder mettre_à_jour modifier réinitialiser changer écraser vider',
    voice: `question note suggestion idée demande description profil proposition candidature signalement
      réponse`,
    effectLabel: 'effet_de_bord effet_secondaire',
    caution: 'confirmer confirmation attention',

    article: 'le la les l un une des tous toutes chaque ce cet cette ces son sa ses',
    preposition: 'de d du dans en à au aux avec par pour sur sous entre selon depuis via',
    of: 'de d du',
    by: 'par selon',
    with: 'avec y_compris incluant',
    and: 'et ou puis mais aussi',
    not: 'ne n pas jamais rien aucun aucune ni sans',
    aside: 'si quand lorsque avant après afin parce',
    relative: 'qui que qu dont quel quelle quels',
    filler: 'cet_outil outil permet permet_de permet_d sert_à se s en_ligne à_jour',
    usage: 'utiliser appeler utile idéal doit faut nécessite requiert exemple',
  },
};
