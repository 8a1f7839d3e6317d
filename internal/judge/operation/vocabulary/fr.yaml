# French.
style: {head_first: true}
endings:
  verb: er>e er>ez er>ent ir>it ir>issez
  noun: s x
grammar:
  filler: >-
    le, la, les, l, un, une, nouveau, nouvelle, tous, toutes, ce, cet, cette, nos, notre, permet de, permet d, se, outil, ne,
    nouvel, nouveaux, nouvelles, tout, ces, son, sa, ses, votre, vos, leur, leurs, existant, existante, actuel, actuelle,
    prochain, prochaine, prochains, spécifique, donné, donnée, gratuit, gratuite, en ligne, être, permet, cet outil, n, vous, on,
    différents, meilleurs
  and: et, ou
  to: au, aux, pour, dans, avec, sur, en, vers, chez, depuis, auprès
  of: de, du, des, d, par, selon, entre, après, avant, concernant
  stop: si, qui, que, dont, sans, y compris, lorsque, quand, afin, uniquement
  not: pas, jamais, aucun, aucune, comment annuler, comment réserver
verbs:
  read: >-
    obtenir, obtient, lister, afficher, consulter, récupérer, voir, vérifier, lire, renvoie, retourne, télécharger, donner,
    obtiens, montrer, visualiser, fournir, indiquer, présenter, connaître, lit, voit, affichage, récupération, vérification,
    lecture, téléchargement, interroger
  search: chercher, rechercher, trouver, explorer, parcourir, filtrer, comparer, recommander, suggérer, localiser, découvrir
  explain: expliquer, renseigner
  track: suivre, suit, où est, où en est, tracer, pister
  create: créer, démarrer, initier, ouvrir, création, ouvre, ouverture, lancer, commencer, enregistrer, initialiser
  process: générer, traiter, émettre, établir, procéder
  add: ajouter, ajout, mettre, met, rajouter, insérer
  place: >-
    passer, faire, prendre, prend, déposer, laisser, soumettre, soumet, effectuer, prise, prends, prenez, fait, poser, rédiger,
    écrire, écrit, dépôt, formuler, passage, poster, porter, réaliser
  send: envoyer, envoie, envoi, transmettre, transmet, adresser
  ask: demander, solliciter
  confirm: confirmer
  hold: préréserver, pré réserver
  complete: finaliser, terminer, conclure, finalisation
  change: >-
    modifier, changer, mettre à jour, met à jour, modification, changement, mise à jour, maj, éditer, prolonger, corriger,
    ajuster, actualiser, modifie
  reschedule: déplacer, reporter, reprogrammer, décaler, replanifier, repousser, avancer, déplacement
  cancel: annuler, résilier, annulation, résiliation, décommander, désister, annule
  end: arrêter, mettre fin
  manage: gérer, gestion
  remove: supprimer, retirer, vider, suppression, enlever, effacer
  pause: >-
    suspendre, reprendre, renouveler, mettre en pause, suspend, suspension, geler, réactiver, renouvelle, renouvellement,
    met en pause, mise en pause, reconduire
  book: réserver, louer
  schedule: planifier, programmer, fixer, caler, convenir, organiser
  buy: >-
    commander, acheter, précommander, valider commande, valider la commande, valider panier, valider le panier, valide le panier,
    validation commande, validation panier
  pay: payer, paie, régler, acquitter
  refund: >-
    rembourser, retourner article, retourner un article, retourner produit, retourner un produit, retourner commande,
    retourner une commande, renvoyer article, renvoyer colis, renvoyer un article, déclarer un retour, déclarer retour
  return: retourner
  exchange: échanger
  signup: >-
    inscrire, inscrit, s inscrire, inscris, inscrivez, devenir membre, devenir client, devenir adhérent, inscription newsletter,
    inscription à la newsletter, inscription infolettre
  join: rejoindre, adhérer
  subscribe: abonner, souscrire, s abonner, souscrit
  unsubscribe: désabonner, désinscrire
  login: connecter, déconnecter, connexion, déconnexion, authentifier, identifier
  contact: contacter, joindre, parler, nous écrire, prendre contact, poser question, poser une question, être rappelé
  report: signaler, déclarer, signalement
  negotiate: négocier, marchander, obtenir un devis, obtenir devis
  answer: accepter, refuser
  rate: noter, évaluer, donner avis, donner un avis, donner son avis, publier avis, publier un avis
  redeem: utiliser, appliquer, bénéficier, utilisation
  operate: >-
    approuver, importer, exporter, expédier, publier, archiver, affecter, attribuer, assigner, synchroniser, marquer, bloquer,
    réapprovisionner, relancer, modérer, téléverser, comptabiliser, facturer
  other: >-
    calculer, valider, analyser, traduire, convertir, tester, simuler, trier, copier, dupliquer, réinitialiser, configurer,
    notifier, inviter, activer, désactiver, installer, optimiser, exécuter, clôturer, fermer, extraire
facets:
  detail: historique, données, fiche, récapitulatif, numéro, profil, duplicata, copie
  about: infos, informations, renseignement, aperçu, présentation, modalités
  status: statut, état, avancement
  stage: en cours, confirmée, passées, terminée, actif
  link: lien
  available: disponible, libre, dispo, réservable, restant, restante
  own: mon, ma, mes
  request: demande, formulaire
  plain: liste
objects:
  business: >-
    entreprise, magasin, établissement, société, cabinet, commerce, clinique, institut, garage, boulangerie, pharmacie, enseigne,
    vendeur, à propos, équipe commerciale
  place: agence, point de vente, emplacement, plan d accès, succursale, zone d intervention, zone de livraison
  address: adresse
  hours: horaire
  opening: >-
    horaires d ouverture, heures d ouverture, coordonnées, horaires ouverture, heures ouverture, infos pratiques,
    informations pratiques
  callback: rappel téléphonique
  queue: file d attente, file attente
  product: produit, gamme, référence produit, pièce détachée, vin, fleur, marchandise, assortiment
  menu: plat, carte du restaurant, carte du jour, carte des vins, la carte, boisson, repas, ardoise
  service: prestation, soin, coupe, traitement, réparation, dépannage, ménage, nettoyage, entretien, motif de consultation
  plan: forfait, formule
  price: prix, tarif, tarification, grille tarifaire, frais, coût
  availability: disponibilité, dispos
  slot: créneau, plage horaire, séance
  date: heure
  booking: rendez vous, rendezvous, rdv, résa
  meeting: appel, réunion
  extra: bagage, supplément, petit déjeuner
  visit: >-
    visite, essai, intervention, téléconsultation, cours d essai, séance d essai, dégustation, enlèvement, retrait, révision,
    contrôle technique, bilan de santé
  seat: siège, terrain, couvert
  stay: chambre, séjour, hébergement, logement, gîte, nuitée, appartement, salle
  trip: vol, trajet, voyage, traversée, itinéraire, circuit, croisière
  ride: navette, vtc
  rental: voiture, vélo, véhicule, bateau, matériel, utilitaire
  class: cours, atelier, formation, leçon
  event: événement, spectacle
  ticket: billet
  order: commande, achat
  cart: panier
  checkout: caisse
  delivery: livraison, colis, expédition
  tracking: suivi
  payment: paiement, règlement, acompte
  invoice: facture
  receipt: reçu, justificatif, ticket de caisse, quittance, preuve d achat
  refund: remboursement, retour, étiquette de retour, bon de retour, rétractation
  cancellation: annulation, résiliation, désistement
  person: utilisateur, membre, adhérent, cliente, élève, abonné, voyageur, passager, personne, convive
  account: compte
  signup: inscription
  subscription: abonnement, adhésion, programme de fidélité, programme fidélité
  contract: contrat
  newsletter: infolettre, lettre d information
  waitlist: liste d attente, liste attente
  voucher: >-
    code promo, bon d achat, carte cadeau, bon cadeau, points de fidélité, code de réduction, code réduction, bon de réduction,
    bon réduction, code promotionnel, chèque cadeau, bon achat, points fidélité, réduction, remise, cagnotte
  quote: devis, estimation, contre offre, contre proposition, chiffrage
  offer: offre
  enquiry: >-
    formulaire de contact, demande de contact, demande d information, demande de renseignement, demande de rappel,
    demande contact, demande rappel
  support: service client, sav, service après vente, conseiller, aide, litige
  complaint: réclamation, plainte
  issue: problème, panne, incident, anomalie, fuite, dysfonctionnement, défaut, sinistre
  review: avis, évaluation, témoignage, appréciation
  policy: politique
  terms: >-
    cgv, conditions de vente, conditions générales, conditions d annulation, politique de retour, politique d annulation,
    politique de remboursement, conditions, cgu, règlement intérieur, garantie, droit de rétractation, politique retour,
    politique annulation
  staff: >-
    employé, salarié, personnel, praticien, médecin, coiffeur, technicien, collaborateur, livreur, chauffeur, professeur,
    moniteur, serveur
  internal: >-
    fournisseur, statistique, chiffre d affaires, commande fournisseur, facture fournisseur, inventaire, fiche de paie,
    bulletin de paie, campagne, ordre de fabrication, écriture comptable, note de frais, entrepôt, congé, tableau de bord, ventes
  other: >-
    livre, fichier, modèle, mot de passe, paramètre, catégorie, rapport, moyen de paiement, compte rendu, ligne de commande,
    dossier, tâche, projet, commentaire, recette, météo, droit, clé, mode de paiement, mode de livraison,
    politique de confidentialité, liste de souhaits, favori, compte bancaire, solde, motif, loi, offre d emploi, article de loi,
    article de blog, cours de bourse, commande shell, commande vocale
cues:
  date: jour, arrivée, départ, horaire, période
  id: numéro, identifiant
  selling: vente, boutique, proposé
  insurance: assurance
  customer: cliente
  identity: prénom, téléphone, courriel
  cancellation: annuler, annulée
  fulfilment: expédiée, livrée, préparée
  stocked: disponibilité, en stock
  paying: carte bancaire, numéro de carte, numéro carte, jeton de paiement
  handoff: lien de paiement, lien de réservation, lien pour payer, lien pour finaliser
  recipient: destinataire
  outbound: au client, aux clients, à un client
  adminonly: réservé aux administrateurs, réservé au personnel, usage interne, réservé au gérant
  supply: fournisseur, écriture comptable
  trading: bourse, boursier
  technical: serveur, base de données, ligne de commande
  calendar: calendrier
  media: météo, légifrance, jurisprudence, insee, siren, siret
