# French.
style: {head_first: true}
endings:
  verb: er>e er>ez
  noun: s x
grammar:
  filler: le, la, les, l, un, une, nouveau, nouvelle, tous, toutes, ce, cet, cette, nos, notre, permet de, permet d, se, outil, ne
  and: et, ou
  to: au, aux, pour, dans, avec, sur
  of: de, du, des, d, par, selon
  stop: si, qui, que, dont
  not: pas, jamais
verbs:
  read: obtenir, obtient, lister, afficher, consulter, récupérer, voir, vérifier, lire, renvoie, retourne, télécharger, donner
  search: chercher, rechercher, trouver
  track: suivre, suit
  create: créer, démarrer, initier, ouvrir
  add: ajouter
  place: passer, faire, prendre, prend, déposer, laisser, soumettre, soumet, effectuer
  send: envoyer, envoie
  ask: demander
  complete: finaliser
  change: modifier, changer, mettre à jour, met à jour
  reschedule: déplacer, reporter, reprogrammer, décaler
  cancel: annuler, résilier
  remove: supprimer, retirer, vider
  pause: suspendre, reprendre, renouveler, mettre en pause
  book: réserver, louer
  schedule: planifier, programmer
  buy: commander, acheter
  pay: payer, paie, régler
  refund: rembourser
  return: retourner
  exchange: échanger
  signup: inscrire, inscrit
  join: rejoindre, adhérer
  subscribe: abonner, souscrire
  login: connecter, déconnecter
  contact: contacter
  report: signaler
  rate: noter, évaluer
  answer: accepter, refuser
  redeem: utiliser, appliquer
  operate: approuver, importer, exporter, expédier
  other: calculer, valider
facets:
  detail: historique, données, fiche
  about: infos, informations
  status: statut, état
  link: lien
  available: disponible, libre
  own: mon, ma, mes
objects:
  business: entreprise, magasin, établissement, société, cabinet
  place: agence, point de vente
  address: adresse
  hours: horaire
  opening: horaires d ouverture, heures d ouverture, coordonnées
  product: produit, gamme
  menu: plat, carte du restaurant
  service: prestation, soin
  plan: forfait, formule
  price: prix, tarif
  availability: disponibilité
  slot: créneau
  booking: rendez vous, rendezvous, rdv
  visit: visite, essai, intervention
  stay: chambre, séjour, hébergement, logement
  trip: vol, trajet, voyage
  rental: voiture, vélo, véhicule
  class: cours, atelier, formation
  event: événement, spectacle
  ticket: billet
  order: commande, achat
  cart: panier
  delivery: livraison, colis, expédition
  tracking: suivi
  payment: paiement
  invoice: facture
  receipt: reçu, justificatif
  refund: remboursement, retour
  cancellation: annulation, résiliation
  person: utilisateur, membre, adhérent
  account: compte
  signup: inscription
  subscription: abonnement, adhésion
  contract: contrat
  newsletter: infolettre, lettre d information
  waitlist: liste d attente, liste attente
  voucher: code promo, bon d achat, carte cadeau, bon cadeau, points de fidélité
  quote: devis
  offer: offre
  enquiry: formulaire de contact, demande de contact
  support: service client, sav
  complaint: réclamation, plainte
  issue: problème, panne
  review: avis
  terms: cgv, conditions de vente, conditions générales, conditions d annulation, politique de retour, politique d annulation, politique de remboursement
  policy: politique
  staff: employé, salarié, personnel
  internal: fournisseur, statistique, chiffre d affaires
  other: livre, fichier, modèle, mot de passe, paramètre, catégorie, rapport, moyen de paiement, compte rendu, ligne de commande
cues:
  date: jour, arrivée, départ
  identity: prénom, téléphone, courriel
  recipient: destinataire
  trading: bourse, boursier
  technical: serveur, base de données, ligne de commande
  supply: fournisseur, écriture comptable
